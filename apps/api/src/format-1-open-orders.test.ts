import { randomUUID } from "node:crypto";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dataOf } from "./testing/client.ts";
import { facts } from "./testing/format-1/fixture.ts";
import { openFormat1 } from "./testing/format-1/open.ts";
import { linkOf } from "./testing/order-link.ts";

const sharedKey = randomUUID();

/** Format 1 took money ahead with no document, and let two orders use one key. */
const paidAhead = (name, fils, key = randomUUID()) => `
  insert into payments (partner_id, order_id, key, kind, method, amount_fils, at, actor_kind)
    select partner_id, id, '${key}', 'payment', 'cash', ${fils}, updated_at, 'system' from orders where id = '${facts.orders[name]}';
  update orders set paid_fils = ${fils} where id = '${facts.orders[name]}';`;

/** Format 1 took the discount off first, so these AED 69 less 10 were topped up to the minimum of 100. */
const discountedBelowMinimum = `
  update orders set billed = true, minimum_order_fils = 10000, total_fils = 10000,
    discount = '{"amountFils": 1000, "reason": "Regular"}' where id = '${facts.orders.out_for_delivery}'`;

/** Format 1 left the top-up to this minimum out of an estimate of AED 69. */
const estimatedBelowMinimum = `; update orders set minimum_order_fils = 10000 where id = '${facts.orders.new}'`;

let laundry: Awaited<ReturnType<typeof openFormat1>>;
beforeAll(async () => {
  const beforeUpgrade = [
    "set search_path = public;",
    paidAhead("ready", 6900, sharedKey),
    paidAhead("picked_up", 2000, sharedKey),
    paidAhead("confirmed", 6900),
    discountedBelowMinimum,
    estimatedBelowMinimum,
  ].join("");
  laundry = await openFormat1("in place", {}, { beforeUpgrade });
});
afterAll(() => laundry?.close());

const get = (path) => dataOf(laundry.as("owner").get(path));
const post = (name, path, body) =>
  laundry.as("owner").post(`/api/orders/${facts.orders[name]}/${path}`, body);
const handOver = (name) => dataOf(post(name, "actions", { action: "set_status", status: "delivered" }));

async function booksOf(name) {
  const { invoices } = await get(`/api/orders/${facts.orders[name]}/statement`);
  const lines = await get("/api/journal?account=receivables");
  return {
    documents: invoices.map(({ kind, totalFils }) => `${kind} ${totalFils}`),
    owedFils: lines
      .filter(({ orders, account }) => account === "receivables" && orders[0].id === facts.orders[name])
      .reduce((sum, { debitFils, creditFils }) => sum + debitFils - creditFils, 0),
  };
}

test("an order that was paid ahead gets one invoice for its whole bill at the handover", async () => {
  expect(await booksOf("ready")).toEqual({ documents: [], owedFils: -6900 });

  expect(await handOver("ready")).toMatchObject({ total_amount: 69, balance_due: 0 });

  expect(await booksOf("ready")).toEqual({ documents: ["tax_invoice 6900"], owedFils: 0 });
});

test("a payment whose key another order had used is kept, and is not taken again", async () => {
  const again = await post("picked_up", "payments", { key: sharedKey, method: "cash", amountFils: 2000 });

  expect(again.status).toBe(422);
  expect(await handOver("picked_up")).toMatchObject({ amount_paid: 20, balance_due: 49 });
  expect(await booksOf("picked_up")).toEqual({ documents: ["tax_invoice 6900"], owedFils: 4900 });
});

test("money that was paid ahead goes back with no credit note, since it had no invoice", async () => {
  await dataOf(post("confirmed", "actions", { action: "cancel", note: "Travelling" }));
  const refund = { key: randomUUID(), method: "cash", amountFils: 6900, note: "Cancelled" };

  await dataOf(post("confirmed", "refunds", refund));

  expect(await booksOf("confirmed")).toEqual({ documents: [], owedFils: 0 });
});

test("a bill that today's rule would price lower is invoiced as the customer saw it", async () => {
  const { lines } = await handOver("out_for_delivery");

  expect(lines.map(({ kind, amount }) => `${kind} ${amount}`)).toEqual([
    "service 65",
    "service 4",
    "discount -10",
    "minimum_order 41",
  ]);
  expect(await booksOf("out_for_delivery")).toEqual({ documents: ["tax_invoice 10000"], owedFils: 10_000 });
});

test("an estimate below the minimum keeps its total, but express is offered at what will be billed", async () => {
  const order = await get(`/api/orders/${facts.orders.new}`);
  const nextDay = (expectedTotalFils) =>
    laundry.as("nobody").post(linkOf(order, "/actions"), {
      action: "reschedule",
      deliveryDetails: { date: "+1 days", time: "14:00-19:00" },
      expectedTotalFils,
    });

  expect(order).toMatchObject({ total_amount: 69, minimum_order: 100 });
  expect(shownSpeedPrices(order)).toMatchObject({ standard: 10_000, express: 15_000 });
  expect((await nextDay(10_350)).status).toBe(409);
  await dataOf(nextDay(15_000));

  const ready = await dataOf(post("new", "actions", { action: "set_status", status: "ready" }));
  expect(ready).toMatchObject({ total_amount: 150 });
});

test("an old express order is billed at 50%, whatever the rate has become", async () => {
  await dataOf(laundry.as("owner").patch("/api/settings", { expressPercent: 80 }));

  const ready = await dataOf(post("express booked", "actions", { action: "set_status", status: "ready" }));

  expect(ready).toMatchObject({ express_percent: 50, total_amount: 103.5 });
});

test("a disputed order keeps its old invoice when it is handed over again", async () => {
  const before = await booksOf("disputed");

  await handOver("disputed");

  expect(before).toEqual({ documents: ["tax_invoice 6900"], owedFils: 6900 });
  expect(await booksOf("disputed")).toEqual(before);
});

test("a move that format 1 stored cannot be taken back, and one made since can", async () => {
  const send = (action) => post("cleaning", "actions", { action, note: "Wrong order" });
  await dataOf(send("mark_ready"));

  expect((await send("take_back")).data.stage).toBe("cleaning");
  expect(await send("take_back")).toMatchObject({
    status: 409,
    error: expect.stringMatching(/kept no earlier state/),
  });
});
