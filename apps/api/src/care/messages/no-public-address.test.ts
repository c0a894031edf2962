import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

const trial = { env: { PUBLIC_URL: "" }, settings: { messageChannels: { received: ["email", "whatsapp"] } } };

test("with no public address a customer is sent no link, and the owner is told", async () => {
  const { twilio, smtp, book, sendAll, statusesOf, services, alerts } = await createMessagingLaundry(trial);
  const order = await book({}, { whatsappOptIn: true });
  await sendAll();
  await sendAll();

  expect(smtp.mails).toEqual([]);
  expect(twilio.arrivals()).toEqual(["sms"]);
  expect(order.order_link).toContain("localhost");
  expect(JSON.stringify(twilio.texts)).toContain(order.ref_no);
  expect(JSON.stringify(twilio.texts)).not.toContain("localhost");
  expect(await statusesOf(order)).toEqual([
    "received email withheld no_public_url",
    "received whatsapp withheld no_public_url",
    "received sms sent",
  ]);
  expect(await services()).toEqual({ email: "no_public_url", whatsapp: "no_public_url", sms: "working" });
  expect((await alerts()).sort()).toEqual(["email", "whatsapp"]);
});

test("a withheld email can be sent once there is a public address", async () => {
  const { laundry, smtp, book, sendAll, messagesOf } = await createMessagingLaundry(trial);
  const order = await book();
  await sendAll();

  Object.assign(laundry.installation.config, { trial: false, origin: "https://laundry.example" });
  await dataOf(laundry.owner.post(`/api/messages/${(await messagesOf(order))[0].id}/resend`));
  await sendAll();

  expect(smtp.mails[0].text).toContain("View your order: https://laundry.example/o/");
});

test("a WhatsApp test, which holds a link, is refused with the remedy", async () => {
  const { laundry, twilio } = await createMessagingLaundry(trial);

  const { error } = await laundry.owner.post("/api/messages/test", { channel: "whatsapp", to: "0501234567" });

  expect(error).toContain("Set PUBLIC_URL");
  expect(twilio.texts).toEqual([]);
});

test("the owner, who sits at that computer, can still reset a password", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry(trial);

  await dataOf(laundry.customer.post("/api/forgot-password", { email: laundry.owner.email }));
  await sendAll();

  expect(smtp.mails).toMatchObject([{ recipients: [laundry.owner.email] }]);
});
