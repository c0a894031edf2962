import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

const byEmail = { channel: "email", to: "me@example.com" };

test("a test goes out at once by each channel", async () => {
  const { laundry, twilio, smtp } = await createMessagingLaundry();

  await laundry.owner.post("/api/messages/test", byEmail);
  await laundry.owner.post("/api/messages/test", { channel: "sms", to: "050 123 4567" });
  await laundry.owner.post("/api/messages/test", { channel: "whatsapp", to: "050 123 4567" });

  expect(smtp.mails).toMatchObject([
    { subject: "A test from Marina Laundry", recipients: ["me@example.com"] },
  ]);
  expect(twilio.texts.map(({ To }) => To)).toEqual(["+971501234567", "whatsapp:+971501234567"]);
});

test("a test that fails says why, with the provider's code", async () => {
  const { smtp } = await createMessagingLaundry();
  const laundry = await createLaundry({
    env: { ...smtp.env, SMTP_URL: smtp.env.SMTP_URL.replace("p%40ss", "old") },
  });

  const wrongPassword = await laundry.owner.post("/api/messages/test", byEmail);
  const noTwilio = await laundry.owner.post("/api/messages/test", { channel: "sms", to: "050 123 4567" });

  expect(wrongPassword.error).toBe(
    "The mail server did not accept our password. Correct the user and password in SMTP_URL, and restart. (535)",
  );
  expect(noTwilio.error).toBe("This channel is not connected");
});

test("a test that fails late shows in System status", async () => {
  const { laundry, twilio, services } = await createMessagingLaundry();
  twilio.failNext(63027);

  await laundry.owner.post("/api/messages/test", { channel: "whatsapp", to: "050 123 4567" });
  expect(await services()).toEqual({ whatsapp: "working" });
  await twilio.reportTo(laundry.app);

  expect(await services()).toEqual({ whatsapp: "text_template 63027" });
});

test("tests are for managers, to UAE mobiles, ten an hour", async () => {
  const { laundry, smtp } = await createMessagingLaundry();
  const coordinator = await laundry.hire("coordinator");

  expect((await coordinator.post("/api/messages/test", byEmail)).status).toBe(403);
  expect(
    (await laundry.owner.post("/api/messages/test", { channel: "sms", to: "+44 7700 900123" })).status,
  ).toBe(400);
  for (let sent = 0; sent < 10; sent++) await laundry.owner.post("/api/messages/test", byEmail);
  expect((await laundry.owner.post("/api/messages/test", byEmail)).status).toBe(429);
  expect(smtp.mails).toHaveLength(10);
});
