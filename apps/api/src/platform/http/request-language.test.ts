import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

test("requests that overlap are each refused in their own language", async () => {
  const { customer } = await createLaundry();
  const languages = ["ar", "en", "ar", "fr"];

  const answers = await Promise.all(
    languages.map((lang) =>
      customer.post(`/api/orders?lang=${lang}`, booking({ pickupDetails: { date: "2026-01-01" } })),
    ),
  );

  const [arabic, english] = [
    "مضى هذا الموعد. يرجى اختيار موعد لاحق",
    "That time has passed. Please choose a later one",
  ];
  expect(answers.map(({ error }) => error)).toEqual([arabic, english, arabic, english]);
});

test("an order's page is in the language that it was booked in, whatever the dashboard's", async () => {
  const laundry = await createLaundry();
  const pageOf = async (order, query = "") =>
    (await laundry.customer.get(new URL(order.order_link).pathname + query, { cookie: "hamper_language=ar" }))
      .text;
  const [arabic, english] = [await laundry.book({ locale: "ar" }), await laundry.book()];

  expect(await pageOf(arabic)).toContain('<html lang="ar" dir="rtl"');
  expect(await pageOf(arabic, "?lang=en")).toContain('<html lang="en" dir="ltr"');
  expect(await pageOf(english)).toContain('<html lang="en" dir="ltr"');
});

test("an order booked in Arabic is written to in Arabic, and the office reads it in its own language", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({ settings: { name: "مغسلة المارينا" } });
  const inArabic = {
    locale: "ar",
    customerDetails: { firstName: "ليلى" },
    address: { street: "برج الأميرة" },
  };

  const order = await laundry.book(inArabic, laundry.integrator);
  await sendAll();

  const [{ subject, text, attachments }] = smtp.mails;
  expect(subject).toBe(`وصل الحجز: الطلب ${order.ref_no}`);
  expect(text).toContain("غسيل وطي");
  expect(text.replace(/http\S+/g, "")).not.toMatch(/[a-z]{2}/i);
  expect(attachments[0].content.toString()).toContain("SUMMARY:الاستلام: مغسلة المارينا");
  expect((await laundry.read(order)).services[0].name).toBe("Wash & Fold");
});
