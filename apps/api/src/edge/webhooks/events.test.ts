import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";

test("a booking and each change of stage are sent, with nothing personal", async () => {
  const laundry = await laundryWithWebhook({ events: ["order.created", "order.status_changed"] });
  const order = await laundry.book();
  await laundry.act(order, { action: "note", note: "Ring twice" });
  await laundry.act(order, "accept");

  await laundry.work();

  const facts = {
    order_id: order.id,
    ref_no: order.ref_no,
    external_id: null,
    channel: null,
    total_amount: 69,
    balance_due: order.balance_due,
  };
  const timestamp = "2027-01-11T04:00:00.000Z";
  expect(laundry.receiver.requests.map(({ event }) => event)).toEqual([
    { type: "order.created", timestamp, data: { ...facts, status: "new", stage: "new", version: 1 } },
    {
      type: "order.status_changed",
      timestamp,
      data: {
        ...facts,
        status: "confirmed",
        stage: "confirmed",
        version: 2,
        previous_status: "new",
        previous_stage: "new",
      },
    },
  ]);
});

test("a webhook hears only the events that it asked for", async () => {
  const laundry = await laundryWithWebhook({ events: ["order.rated", "order.complained"] });
  const order = await laundry.advance(await laundry.book(), "delivered");
  await dataOf(laundry.customer.post(linkOf(order, "/rating"), { stars: 2, comment: "Late" }));
  await dataOf(
    laundry.customer.post(linkOf(order, "/complaints"), { reason: "other", details: "A button is gone" }),
  );

  await laundry.work();

  expect(laundry.receiver.requests.map(({ event }) => event)).toMatchObject([
    { type: "order.rated", data: { order_id: order.id, stars: 2 } },
    { type: "order.complained", data: { order_id: order.id, reason: "other" } },
  ]);
});

test("each payment is sent once, with what is still owed", async () => {
  const laundry = await laundryWithWebhook({ events: ["order.paid"] });
  const order = await laundry.advance(await laundry.book(), "delivered");
  const part = { key: randomUUID(), method: "cash", amountFils: 5000 };
  const rest = { key: randomUUID(), method: "card_terminal", amountFils: 1900 };
  for (const payment of [part, part, rest])
    await dataOf(laundry.owner.post(`/api/orders/${order.id}/payments`, payment));

  await laundry.work();

  expect(laundry.receiver.requests.map(({ event }) => event.data)).toMatchObject([
    { amount: 50, method: "cash", balance_due: 19 },
    { amount: 19, method: "card_terminal", balance_due: 0 },
  ]);
});

test("nothing is sent for another laundry's order, or for a booking that is rolled back", async () => {
  const [ours, theirs] = [await laundryWithWebhook(), await createLaundry()];
  await theirs.book();
  for (let booked = 0; booked < 10; booked++) await ours.book();

  expect((await ours.customer.post("/api/orders", booking())).status).toBe(429);

  expect(await ours.log()).toHaveLength(10);
});
