import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { holderOf } from "../../testing/order-link.ts";

async function laundryInChat(bookedBy = "owner") {
  const settings = { messageChannels: { received: [] }, verifyPhones: false };
  const { laundry, ...messaging } = await createMessagingLaundry({ settings });
  const order = await laundry.book({ customerDetails: { phoneNumber: newPhone() } }, laundry[bookedBy]);
  const write = (text) => dataOf(laundry.owner.post(`/api/orders/${order.id}/chat`, { text }));
  return { ...messaging, laundry, order, write };
}

test("a run of the office's chat messages is emailed once, with the link and without their words", async () => {
  const { laundry, order, smtp, write, sendAll } = await laundryInChat();

  await write("We found a ring");
  await write("It is in the safe");
  expect(await sendAll()).toEqual([300]);

  expect(smtp.mails).toMatchObject([{ subject: `Chat message: order ${order.ref_no}` }]);
  expect(smtp.mails[0].text).toContain(`Read the message: ${order.order_link}`);
  expect(smtp.mails[0].text).not.toContain("a ring");

  laundry.clock.advance({ hours: 6 });
  await write("Shall we bring it?");
  await sendAll();
  expect(smtp.mails).toHaveLength(2);
});

test("a customer who has answered is told only of the reply that follows", async () => {
  const { laundry, order, write, sendAll, statusesOf } = await laundryInChat();

  await write("We found a ring");
  laundry.clock.advance({ minutes: 1 });
  await dataOf(holderOf(laundry, order).post("/chat", { text: "It is mine" }));
  await write("We will bring it");
  await sendAll();

  expect(await statusesOf(order)).toEqual(["chat email withheld outdated", "chat email sent"]);
});

test.each([
  ["an Unverified order", "customer"],
  ["a marketplace's order", "integrator"],
])("the chat of %s sends no message", async (_, bookedBy) => {
  const { order, write, statusesOf } = await laundryInChat(bookedBy);

  await write("Hello");

  expect(await statusesOf(order)).toEqual([]);
});
