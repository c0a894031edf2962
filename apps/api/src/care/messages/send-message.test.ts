import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { reportStatus } from "../../testing/twilio.ts";
import { sendMessage } from "./send-message.ts";
import { messages } from "./tables.ts";

const bySms = { settings: { messageChannels: { received: ["sms"] } } };

test.each([
  [20429, "retrying throttled", 1],
  [21610, "failed bad_recipient", 0],
  [20003, "failed credentials", 0],
  [21408, "failed route_closed", 0],
  ["outage", "unconfirmed no_answer", 0],
  ["lost answer", "unconfirmed no_answer", 1],
])("after Twilio's %s a text is %s, and %i arrive", async (fault, status, arrivals) => {
  const { twilio, book, sendAll, statusesOf } = await createMessagingLaundry(bySms);
  twilio.failNext(fault);
  const order = await book();

  await sendAll();
  expect(await statusesOf(order)).toEqual([`received sms ${status}`]);
  await sendAll();
  expect(twilio.texts).toHaveLength(arrivals);
});

test.each([
  [451, "retrying unavailable", 1],
  [550, "failed bad_recipient", 0],
])("after SMTP's %i an email is %s, and %i arrive", async (code, status, arrivals) => {
  const { smtp, book, sendAll, statusesOf } = await createMessagingLaundry();
  smtp.failNext(code);
  const order = await book();

  await sendAll();
  expect(await statusesOf(order)).toEqual([`received email ${status}`]);
  await sendAll();
  expect(smtp.mails).toHaveLength(arrivals);
});

test("providers that are down block no booking, are tried at growing gaps, and then show as failed", async () => {
  const { laundry, twilio, smtp, book, sendAll } = await createMessagingLaundry({
    settings: { messageChannels: { received: ["email", "sms"] } },
  });
  await Promise.all([twilio.close(), smtp.close()]);
  await book();

  const waits = [];
  for (let round = 0; round < 8; round++) waits.push(await sendAll());

  expect(waits).toEqual([...[3, 30, 120, 600, 1800, 7200, 21_600].map((wait) => [wait, wait]), []]);
  const failed = { fate: "failed", reason: "unavailable" };
  expect((await laundry.owner.get("/api/messages/status")).data.undelivered).toMatchObject([failed, failed]);
});

test("'on the way' is dropped when its retry comes after the driver", async () => {
  const { laundry, twilio, book, sendAll, statusesOf } = await createMessagingLaundry();
  const order = await book();
  twilio.failNext(20429);
  await laundry.advance(order, "pickup_started");
  await sendAll();

  await laundry.advance(order, "picked_up");
  await sendAll();

  expect(twilio.texts).toEqual([]);
  expect((await statusesOf(order)).at(-1)).toBe("pickup_on_the_way sms withheld outdated");
});

test("after a crash in mid-send an email goes again under its id, and a text does not", async () => {
  const { laundry, twilio, smtp, book, sendAll, messagesOf, statusesOf } = await createMessagingLaundry({
    settings: { messageChannels: { received: ["email", "sms"] } },
  });
  const order = await book();
  await sendAll();
  const runAgain = async () => {
    for (const { id } of await messagesOf(order))
      await sendMessage.run(laundry.installation, { messageId: id });
  };
  await runAgain();
  expect(smtp.mails).toHaveLength(1);

  await laundry.installation.db
    .update(messages)
    .set({ status: "sending" })
    .where(eq(messages.orderId, order.id));
  await runAgain();

  expect(smtp.mails[1].messageId).toBe(smtp.mails[0].messageId);
  expect(twilio.texts).toHaveLength(1);
  expect(await statusesOf(order)).toEqual(["received email sent", "received sms unconfirmed no_answer"]);
});

test("Twilio's reports settle a text, however they repeat or cross, and only when signed", async () => {
  const { laundry, twilio, book, sendAll, statusesOf } = await createMessagingLaundry(bySms);
  const order = await book();
  await sendAll();
  const phoneOff = { MessageStatus: "undelivered", ErrorCode: "30003" };

  expect((await reportStatus(laundry.app, twilio.texts[0], phoneOff, "another token")).statusCode).toBe(403);
  expect(await statusesOf(order)).toEqual(["received sms sent"]);
  await reportStatus(laundry.app, twilio.texts[0], phoneOff);
  await reportStatus(laundry.app, twilio.texts[0], phoneOff);
  expect(await sendAll()).toEqual([30]);
  await reportStatus(laundry.app, twilio.texts[0], phoneOff);
  await reportStatus(laundry.app, twilio.texts[1], { MessageStatus: "delivered" });
  await reportStatus(laundry.app, twilio.texts[1], { MessageStatus: "sent" });

  expect(await statusesOf(order)).toEqual(["received sms delivered"]);
});

test("a number gets thirty texts a day", async () => {
  const { twilio, book, sendAll, statusesOf } = await createMessagingLaundry(bySms);
  const phoneNumber = newPhone();
  for (let booked = 0; booked < 30; booked++) await book({ phoneNumber });
  const oneTooMany = await book({ phoneNumber });
  await sendAll();

  expect(twilio.texts).toHaveLength(30);
  expect(await statusesOf(oneTooMany)).toEqual(["received sms failed capped"]);
});

test("the office corrects an address and sends a failed email again, once", async () => {
  const { laundry, smtp, book, sendAll, messagesOf } = await createMessagingLaundry();
  const stranger = (await createLaundry()).owner;
  smtp.failNext(550);
  const order = await book({ email: "sam@exmaple.com" });
  await sendAll();
  const resend = `/api/messages/${(await messagesOf(order))[0].id}/resend`;
  const customerDetails = { firstName: "Sam", phoneNumber: order.customer_phone, email: "sam@example.com" };
  await laundry.act(order, { action: "edit", customerDetails });

  expect((await stranger.post(resend)).status).toBe(404);
  expect((await stranger.get(`/api/orders/${order.id}/messages`)).status).toBe(404);
  await dataOf(laundry.owner.post(resend));
  expect((await laundry.owner.post(resend)).status).toBe(409);
  await sendAll();

  expect(smtp.mails.map(({ recipients, subject }) => [...recipients, subject.includes("New link")])).toEqual([
    ["sam@example.com", false],
    ["sam@example.com", true],
  ]);
});
