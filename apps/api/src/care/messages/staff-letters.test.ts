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

test("each colleague is emailed in the language in which they last opened the dashboard", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({
    settings: { messageChannels: { received: [] } },
  });
  const optedIn = { emailNotifications: true };
  const [noor, sam] = [await laundry.hire("manager", optedIn), await laundry.hire("manager", optedIn)];
  for (const reader of [noor, sam]) await reader.get("/api/account?lang=ar");
  await sam.get("/api/account");

  await laundry.book({}, laundry.integrator);
  await dataOf(laundry.owner.post(`/api/users/${noor.id}/link`));
  await dataOf(laundry.owner.post(`/api/users/${sam.id}/link?lang=ar`));
  await sendAll();

  const subjectsOf = ({ email }) =>
    smtp.mails.filter(({ recipients }) => recipients.includes(email)).map(({ subject }) => subject);
  expect(subjectsOf(noor)).toEqual(["حجز جديد: الطلب H-1001", "أعد تعيين كلمة مرورك في Marina Laundry"]);
  expect(subjectsOf(sam)).toEqual(["New booking: order H-1001", "Reset your password for Marina Laundry"]);
});

test("a refused invitation shows in the list, and its maker and the owner are told", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const [inviter, bystander] = [await laundry.hire("manager"), await laundry.hire("manager")];
  const invitation = { firstName: "Noor", email: `noor@${laundry.slug}.example`, role: "coordinator" };
  const { id } = await dataOf(inviter.post("/api/users", invitation));
  const news = async (person) => (await dataOf(person.get("/api/notifications"))).map(({ kind }) => kind);
  async function afterSending(...replies) {
    smtp.failNext(...replies);
    await sendAll();
    return (await dataOf(laundry.owner.get("/api/users"))).find((user) => user.id === id);
  }

  expect(await afterSending(421)).toMatchObject({ status: "invited", emailProblem: { retrying: true } });
  expect(await news(inviter)).not.toContain("invitation_failed");
  expect(await afterSending("550 5.1.1 No such user")).toMatchObject({
    status: "invitation_failed",
    emailProblem: { text: expect.stringContaining("cannot receive messages"), retrying: false },
  });
  for (const told of [inviter, laundry.owner]) expect(await news(told)).toContain("invitation_failed");
  expect(await news(bystander)).not.toContain("invitation_failed");

  await dataOf(inviter.post(`/api/users/${id}/link`));
  await afterSending(421);
  expect(await afterSending()).toMatchObject({ status: "invited", emailProblem: null });
  expect(smtp.mails).toHaveLength(1);
});
