import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";

const customerDetails = { firstName: "Sam", phoneNumber: "0501234567", email: "sam@example.com" };

async function sharedCustomer() {
  const laundry = await createLaundry();
  const channel = await laundry.connect();
  const direct = await laundry.book({ customerDetails, whatsappOptIn: true }, laundry.owner);
  const theirs = await laundry.book({ customerDetails }, channel);
  const messagesOf = (order) => dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`));
  const switchOf = (order) => dataOf(laundry.customer.get(linkOf(order, "/message-switch")));
  const stop = (order, stopped) =>
    dataOf(laundry.customer.post(linkOf(order, "/message-switch"), { stopped }));
  return { laundry, channel, direct, theirs, messagesOf, switchOf, stop };
}

test("the customers of a channel that tells them itself hear nothing, until the office says otherwise", async () => {
  const { laundry, channel, direct, messagesOf, switchOf } = await sharedCustomer();
  const choose = (messagesCustomers) =>
    dataOf(laundry.owner.patch(`/api/channels/${channel.id}`, { messagesCustomers }));
  await choose(false);

  const quiet = await laundry.book({ customerDetails }, channel);
  await laundry.act(quiet, {
    action: "edit",
    customerDetails: { ...customerDetails, email: "s@example.com" },
  });
  const done = await laundry.advance(quiet, "delivered");

  expect((await messagesOf(done)).messages.filter(({ colleague }) => !colleague)).toEqual([]);
  expect((await switchOf(done)).available).toBe(false);
  expect((await messagesOf(direct)).messages).not.toEqual([]);

  await choose(true);
  const told = await laundry.book({ customerDetails }, channel);
  expect((await messagesOf(told)).messages).toContainEqual(expect.objectContaining({ kind: "received" }));
});

test("a channel's link neither shows nor lifts a stop that the customer gave the laundry", async () => {
  const { direct, theirs, messagesOf, switchOf, stop } = await sharedCustomer();
  await stop(direct, true);

  expect((await switchOf(theirs)).stopped).toBe(false);
  await stop(theirs, false);

  expect((await switchOf(direct)).stopped).toBe(true);
  expect((await messagesOf(theirs)).stopped).toBe(true);
});

test("a stop on a channel's order holds for that channel's orders alone", async () => {
  const { laundry, channel, direct, theirs, messagesOf, switchOf, stop } = await sharedCustomer();
  const next = await laundry.book({ customerDetails }, channel);

  await stop(theirs, true);

  expect([(await switchOf(next)).stopped, (await messagesOf(next)).stopped]).toEqual([true, true]);
  expect((await messagesOf(direct)).stopped).toBe(false);
  await stop(next, false);
  expect((await messagesOf(theirs)).stopped).toBe(false);
});

test("a channel neither reads nor withdraws a WhatsApp opt-in that the laundry was given", async () => {
  const { laundry, channel, direct, theirs } = await sharedCustomer();
  const path = ({ id }) => `/api/orders/${id}/whatsapp-opt-in`;

  expect(await dataOf(channel.get(path(theirs)))).toMatchObject({ optedIn: false, records: [] });
  expect((await dataOf(channel.put(path(theirs), { optedIn: true }))).optedIn).toBe(true);
  await dataOf(channel.put(path(theirs), { optedIn: false }));

  expect(await dataOf(laundry.owner.get(path(direct)))).toMatchObject({ optedIn: true, records: [{}] });
});
