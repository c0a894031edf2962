import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { reportStatus } from "../../testing/twilio.ts";

const notOnWhatsapp = { MessageStatus: "failed", ErrorCode: "63024" };

async function bookedWith(received) {
  const messaging = await createMessagingLaundry({ settings: { messageChannels: { received } } });
  return { ...messaging, order: await messaging.book({}, { whatsappOptIn: true }) };
}

test.each([
  [63024, "bad_recipient", "working"],
  [63016, "template_refused", "text_template 63016"],
  [63018, "throttled", "text_throttled 63018"],
  [63007, "sender_refused", "text_sender 63007"],
])("after WhatsApp's %i the message goes by SMS", async (fault, reason, whatsapp) => {
  const { laundry, twilio, order, sendAll, statusesOf, services } = await bookedWith(["whatsapp"]);
  twilio.failNext(fault);
  for (let round = 0; round < 3; round++) {
    await sendAll();
    await twilio.reportTo(laundry.app);
  }

  expect(twilio.arrivals()).toEqual(["sms"]);
  expect(await statusesOf(order)).toEqual([`received whatsapp failed ${reason}`, "received sms delivered"]);
  expect(await services()).toEqual({ whatsapp, sms: "working" });
});

test("one SMS follows, however the reports repeat or cross, and even if Send again fails too", async () => {
  const { laundry, twilio, order, sendAll, messagesOf } = await bookedWith(["whatsapp"]);
  twilio.failNext(63024);
  await sendAll();
  const report = (what) => reportStatus(laundry.app, twilio.texts[0], what);

  await Promise.all([report(notOnWhatsapp), report(notOnWhatsapp), report({ MessageStatus: "sent" })]);
  await sendAll();
  await dataOf(laundry.owner.post(`/api/messages/${(await messagesOf(order))[0].id}/resend`));
  twilio.failNext(63024);
  await sendAll();
  await twilio.reportTo(laundry.app);
  await sendAll();

  expect(twilio.texts).toHaveLength(3);
  expect(twilio.arrivals()).toEqual(["sms"]);
});

test("a failure that is reported ahead of Twilio's answer stands", async () => {
  const { laundry, twilio, order, sendAll, statusesOf, services } = await bookedWith(["whatsapp"]);
  twilio.failNext(63027);
  twilio.holdAnswers(() => twilio.reportTo(laundry.app));
  await sendAll();

  expect(await statusesOf(order)).toEqual([
    "received whatsapp failed template_refused",
    "received sms queued",
  ]);
  expect(await services()).toEqual({ whatsapp: "text_template 63027" });
});

test("no SMS follows a message that was delivered", async () => {
  const { laundry, twilio, order, sendAll, statusesOf } = await bookedWith(["whatsapp"]);
  await sendAll();
  await twilio.reportTo(laundry.app);
  await reportStatus(laundry.app, twilio.texts[0], notOnWhatsapp);

  expect(await statusesOf(order)).toEqual(["received whatsapp delivered"]);
});

test("no second SMS follows a message that goes by SMS anyway", async () => {
  const { laundry, twilio, order, sendAll, statusesOf } = await bookedWith(["sms", "whatsapp"]);
  await sendAll();
  await reportStatus(laundry.app, twilio.texts[1], notOnWhatsapp);

  expect(await statusesOf(order)).toEqual(["received sms sent", "received whatsapp failed bad_recipient"]);
});

test("the SMS in place of an Arabic WhatsApp message is one segment, and the order shows its words", async () => {
  const { laundry, twilio, book, sendAll, messagesOf } = await createMessagingLaundry({
    settings: { messageChannels: { received: ["whatsapp"] } },
  });
  const order = await book({}, { whatsappOptIn: true, locale: "ar" });
  twilio.failNext(63024);
  await sendAll();
  await twilio.reportTo(laundry.app);
  await sendAll();

  const sentence = `وصلنا حجزك ${order.ref_no}. الاستلام 12/1 10:00-11:00`;
  expect(twilio.texts[1].Body).toBe(`Marina Laundry: ${sentence}`);
  expect((await messagesOf(order))[1].sentence).toBe(sentence);
});
