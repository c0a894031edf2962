import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../server.ts";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { readyOrder } from "../../testing/invoice-emails.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { holderOf, linkOf } from "../../testing/order-link.ts";
import { openScreen } from "../../testing/screen.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

const correct = (laundry, order, customerDetails) =>
  laundry.act(order, { action: "edit", customerDetails, was: {} });
const statusAt = async (laundry, order, path) => (await holderOf(laundry, order).get(path)).status;
const right = { email: "right@example.com" };

test.each([
  ["phone", { phoneNumber: "0557654321" }],
  ["email", right],
  ["email that is removed", { email: "" }],
])("a corrected %s kills the old link, its stream and all beneath it", async (_, changes) => {
  const laundry = await createLaundry();
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close());
  const order = await laundry.book({}, laundry.owner);
  const page = await openScreen(laundry, {}, linkOf(order, "/live"));

  const corrected = await correct(laundry, order, changes);

  expect(await page.until()).not.toContain("data:");
  for (const path of ["", "/tracking", "/card", "/calendar.ics", "/message-switch"])
    expect([await statusAt(laundry, order, path), await statusAt(laundry, corrected, path)]).toEqual([
      404, 200,
    ]);
  expect((await holderOf(laundry, order).post("/actions", { action: "cancel", note: "No" })).status).toBe(
    404,
  );
  expect((await laundry.history(order)).at(-1).details).toEqual({ edited: ["contact"], newLink: true });
});

test("a missing email that is added, a name, and the same details spelt otherwise keep the link", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book({ customerDetails: { email: "" } }, laundry.owner);
  for (const changes of [
    right,
    { firstName: "Sami" },
    { email: "Right@example.com", phoneNumber: "00971501234567" },
  ])
    expect((await correct(laundry, order, changes)).order_link).toBe(order.order_link);
});

test("the new link, and what was still waiting, go to the right person alone", async () => {
  const { laundry, book, smtp, twilio, sendAll } = await createMessagingLaundry({
    settings: { messageChannels: { received: ["email", "sms"] } },
  });
  const order = await book();
  const phoneNumber = newPhone();

  const corrected = await correct(laundry, order, { ...right, phoneNumber });
  await sendAll();

  expect(smtp.mails).toHaveLength(2);
  for (const mail of smtp.mails) {
    expect(mail.to.text).toBe(right.email);
    expect(mail.text).toContain(corrected.order_link);
    expect(mail.text).not.toContain(order.order_link);
  }
  expect(smtp.mails[1].subject).toContain("New link");
  expect(twilio.texts.map(({ To }) => To)).toEqual([phoneNumber]);
});

test("an Unverified order's link is replaced in silence", async () => {
  const { laundry, messagesOf } = await createMessagingLaundry({ settings: { verifyPhones: false } });
  const order = await laundry.book();
  await correct(laundry, order, right);
  expect([await statusAt(laundry, order), await messagesOf(order)]).toEqual([404, []]);
});

test("an invoice that went to the wrong email follows the new link, and its old address is dead", async () => {
  const { laundry, order, moveTo, inbox } = await readyOrder();
  await moveTo("completed");
  await inbox();

  const corrected = await correct(laundry, order, right);

  expect(await inbox()).toEqual([[expect.stringContaining("New link"), "INV-000001.pdf"]]);
  expect(await statusAt(laundry, order, "/invoices/INV-000001")).toBe(404);
  expect(await statusAt(laundry, corrected, "/invoices/INV-000001")).toBe(200);
});

test("the wrong number keeps neither the WhatsApp opt-in nor the details that logging in would bring", async () => {
  const { laundry, book } = await createMessagingLaundry();
  const [wrong, phoneNumber] = [newPhone(), newPhone()];
  const strangers = await book({ phoneNumber: wrong, firstName: "Stranger" });
  const order = await book({ phoneNumber: wrong }, { whatsappOptIn: true });
  const optedIn = async (one) =>
    (await dataOf(laundry.owner.get(`/api/orders/${one.id}/whatsapp-opt-in`))).optedIn;
  const lastOrderOf = (phone) =>
    dataOf(laundry.owner.get(`/api/customers/last-order?phone=${encodeURIComponent(phone)}`));
  expect(await optedIn(strangers)).toBe(true);

  await correct(laundry, order, { phoneNumber });

  expect([await optedIn(strangers), await optedIn(order)]).toEqual([false, false]);
  expect([(await lastOrderOf(wrong)).id, (await lastOrderOf(phoneNumber)).id]).toEqual([
    strangers.id,
    order.id,
  ]);
});

test("a correction reaches the whole series, past and future, and only its open orders are told", async () => {
  const { laundry, book, statusesOf } = await createMessagingLaundry();
  const runOn = (date) => {
    laundry.clock.set(`${date} 00:05`);
    return bookOccurrences.run(laundry.installation);
  };
  await laundry.advance(await book({}, { frequency: "weekly" }), "confirmed");
  await runOn("2027-01-12");
  await runOn("2027-01-19");
  const [third, second, first] = await laundry.orders();
  await laundry.act(first, { action: "set_status", status: "completed" });

  await correct(laundry, second, right);
  await runOn("2027-01-26");

  expect((await laundry.orders()).map((order) => order.customer_email)).toEqual(Array(4).fill(right.email));
  const told = [];
  for (const order of [first, second, third]) {
    expect(await statusAt(laundry, order)).toBe(404);
    told.push((await statusesOf(order)).includes("new_link email queued"));
  }
  expect(told).toEqual([false, true, true]);
});
