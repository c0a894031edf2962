import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

test("a new booking is emailed to the colleagues who asked, but not to whoever took it", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({
    settings: { messageChannels: { received: [] } },
  });
  const optedIn = { emailNotifications: true, passwordHash: "joined" };
  const [reader, taker] = [
    await laundry.hire("manager", optedIn),
    await laundry.hire("coordinator", optedIn),
  ];
  await laundry.hire("manager", { ...optedIn, active: false });
  await laundry.hire("manager", { ...optedIn, passwordHash: null });

  const order = await laundry.book({}, taker);
  await sendAll();

  expect(smtp.mails).toMatchObject([
    { recipients: [reader.email], subject: `New booking: order ${order.ref_no}` },
  ]);
  expect(smtp.mails[0].text).toContain(`https://laundry.example/partner/orders/${order.id}`);
});

test("an invitation is retried, and only the newest link is sent", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const invitation = {
    firstName: "Noor",
    lastName: "Haddad",
    email: `noor@${laundry.slug}.example`,
    role: "manager",
  };
  smtp.failNext(421);
  const noor = await dataOf(laundry.owner.post("/api/users", invitation));
  await sendAll();

  const newest = await dataOf(laundry.owner.post(`/api/users/${noor.id}/link`));
  await sendAll();

  expect(newest.emailed).toBe(true);
  expect(smtp.mails).toMatchObject([
    { recipients: [invitation.email], subject: "Join Marina Laundry on Hamper" },
  ]);
  expect(smtp.mails[0].text).toContain(`Choose a password: ${newest.url}`);
  expect(smtp.mails[0].text).toContain("until Mon 18 Jan, 08:00 UAE time");
});

test("a reset that is asked for in Arabic is emailed in Arabic, and opens in it", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const { email } = await laundry.hire("manager", { passwordHash: "joined" });

  await dataOf(laundry.customer.post("/api/forgot-password", { email }, { cookie: "hamper_language=ar" }));
  await sendAll();

  expect(smtp.mails).toMatchObject([{ subject: "أعد تعيين كلمة مرورك في Marina Laundry" }]);
  expect(smtp.mails[0].html).toContain('dir="rtl"');
  expect(smtp.mails[0].text).toMatch(/\/partner\/welcome\?token=[\w-]+&lang=ar/);
});
