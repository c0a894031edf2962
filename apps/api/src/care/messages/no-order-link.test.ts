import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

/** A phone order that has been sent a quote. */
async function quoted(customerDetails, options) {
  const messaging = await createMessagingLaundry(options);
  const { laundry, twilio, sendAll } = messaging;
  const details = { phoneNumber: newPhone(), ...customerDetails };
  const order = await laundry.book({ customerDetails: details }, laundry.owner);
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000 });

  async function texts() {
    await sendAll();
    return twilio.texts.map(({ Body }) => Body);
  }
  async function calls() {
    const unread = await dataOf(laundry.owner.get("/api/notifications?show=unread"));
    return unread.filter(({ kind }) => kind === "call_customer").map(({ details }) => details.about);
  }
  return { ...messaging, order, texts, calls };
}

test("with no email, a quote says to call, and the office is told until it is answered", async () => {
  const { laundry, order, texts, calls } = await quoted({ email: "" });

  expect(await texts()).toEqual([
    "Marina Laundry: Our quote for order H-1001 is AED 250.00. Call us to accept or decline it.",
  ]);
  expect(await calls()).toEqual(["quote"]);
  await laundry.act(order, "accept_quote");
  expect(await calls()).toEqual([]);
});

test("a customer who is emailed the link is pointed to it, even if the quote goes by SMS alone", async () => {
  const { texts, calls } = await quoted({}, { settings: { messageChannels: { quote: ["sms"] } } });

  expect(await texts()).toEqual([expect.stringContaining("on your order page")]);
  expect(await calls()).toEqual([]);
});

test("a customer whose emails are all refused is asked to call, and so is the office", async () => {
  const { smtp, texts, calls } = await quoted({});
  smtp.failNext(550, 550, 550);

  expect(await texts()).toEqual([expect.stringContaining("Call us")]);
  expect(await calls()).toEqual(["quote"]);
});

test("the office is told to call a landline, which hears nothing of a quote or a chat message", async () => {
  const { laundry, order, texts, calls } = await quoted({ email: "", phoneNumber: "04 123 4567" });
  await dataOf(laundry.owner.post(`/api/orders/${order.id}/chat`, { text: "Is the silk dyed?" }));

  expect(await texts()).toEqual([]);
  expect(await calls()).toEqual(["chat", "quote"]);
});

test("a link that died with a corrected email no longer counts", async () => {
  const { laundry, order, texts, calls } = await quoted({});
  await texts();
  const customerDetails = { firstName: "Sam", phoneNumber: order.customer_phone, email: "" };

  await laundry.act(order, { action: "edit", customerDetails });
  await laundry.act(order, { action: "send_quote", amountFils: 20_000 });

  expect(await texts()).toEqual([expect.stringContaining("order page"), expect.stringContaining("Call us")]);
  expect(await calls()).toEqual(["quote"]);
});
