import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { linkOf } from "../../testing/order-link.ts";

const switchOf = (order) => linkOf(order, "/message-switch");

test("stopping messages covers all of a customer's orders, those already queued too, until they start again", async () => {
  const { laundry, book, sendAll, statusesOf } = await createMessagingLaundry();
  const phoneNumber = newPhone();
  const [first, second] = [await book({ phoneNumber }), await book({ phoneNumber })];

  await dataOf(laundry.customer.post(switchOf(first), { stopped: true }));
  await sendAll();
  expect(await dataOf(laundry.customer.get(switchOf(second)))).toEqual({ available: true, stopped: true });
  await dataOf(laundry.customer.post(switchOf(second), { stopped: false }));
  await laundry.act(second, "accept");
  await sendAll();

  expect(await statusesOf(second)).toEqual(["received email withheld stopped", "accepted email sent"]);
});

test("an Unverified order cannot stop the messages of the number's real owner", async () => {
  const { laundry, book } = await createMessagingLaundry({ settings: { verifyPhones: false } });
  const real = await book();
  const other = await laundry.book({ customerDetails: { phoneNumber: real.customer_phone } });

  expect((await laundry.customer.post(switchOf(other), { stopped: true })).status).toBe(409);
  expect((await laundry.customer.get(switchOf(real))).data.stopped).toBe(false);
});
