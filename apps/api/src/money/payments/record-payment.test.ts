import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

test("paying 113.74 for 10.5 kg leaves exactly 0, completes the order and takes it off the Unpaid list", async () => {
  const laundry = await billingLaundry();
  await laundry.orderAt("ready");
  const order = await laundry.orderAt("delivered", { items: [{ id: "wash-fold", grams: 10_500 }] });
  const unpaid = () => dataOf(laundry.owner.get("/api/orders?unpaid=true"));

  await laundry.pay(order, 10_000);
  expect(await unpaid()).toMatchObject([{ id: order.id, status: "delivered", balance_due: 13.74 }]);

  await laundry.pay(order, 1374, { method: "card_terminal" });
  expect(await laundry.read(order)).toMatchObject({
    status: "completed",
    amount_paid: 113.74,
    balance_due: 0,
  });
  expect(await unpaid()).toEqual([]);
  expect((await laundry.statement(order)).entries).toMatchObject([
    { method: "cash", takenBy: "Owner" },
    { method: "card_terminal", takenBy: "Owner" },
  ]);
});

test("a double click pays once, and two people cannot both take the balance", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  const key = randomUUID();
  const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status).toSorted();

  expect(await statuses([laundry.pay(order, 900, { key }), laundry.pay(order, 900, { key })])).toEqual([
    200, 200,
  ]);
  expect((await laundry.pay(order, 1000, { key })).status).toBe(422);
  expect(await statuses([laundry.pay(order, 6000), laundry.pay(order, 6000)])).toEqual([200, 409]);
  expect((await laundry.read(order)).amount_paid).toBe(69);
});

test("bad payments are refused with the reason, and change nothing", async () => {
  const [laundry, rival] = [await billingLaundry(), await billingLaundry()];
  const order = await dataOf(laundry.pay(await laundry.orderAt("delivered"), 2000));

  for (const [call, status, error] of [
    [laundry.pay(order, 4901), 409, "more than the AED 49.00 that is due"],
    [laundry.pay(order, 0), 400, "above 0"],
    [laundry.pay(order, -100), 400, "amount"],
    [laundry.pay(order, 100, { method: "online_card" }), 400, "cash"],
    [laundry.refund(order, 2001), 409, "more than the AED 20.00 that was paid"],
    [laundry.refund(order, 100, { method: "card_terminal" }), 409, "more than the AED 0.00 that was paid"],
    [laundry.refund(order, 100, { note: "" }), 400, "reason"],
    [laundry.refund(order, 100, {}, await laundry.hire("coordinator")), 403, ""],
    [laundry.credit(order, 6901), 409, "more than the AED 69.00"],
    [rival.pay(order, 100), 404, "order"],
  ]) {
    expect(await call).toMatchObject({ status, error: expect.stringContaining(error) });
  }
  expect(await laundry.read(order)).toEqual(order);
});

test("a refund after delivery lowers the bill, unless the payment was a mistake", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  await laundry.pay(order, 6900);

  expect((await laundry.refund(order, 2000)).data).toMatchObject({ amount_credited: 20, balance_due: 0 });
  expect((await laundry.refund(order, 4900, { stillOwed: true })).data).toMatchObject({ balance_due: 49 });
  expect(await dataOf(laundry.owner.get("/api/orders?unpaid=true"))).toHaveLength(1);
});

test("money paid for an order that is then cancelled is flagged until it is refunded", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("confirmed");
  await laundry.pay(order, 5000);

  expect(await laundry.moveTo(order, "cancelled")).toMatchObject({ balance_due: -50, flags: ["refund_due"] });
  expect((await laundry.refund(order, 5000)).data).toMatchObject({ balance_due: 0, flags: [] });
  expect((await laundry.statement(order)).invoices).toMatchObject([
    { number: "INV-000001", totalFils: 5000 },
    { number: "CN-000001", totalFils: 5000 },
  ]);
});

test("an order completed with money owed stays completed, until a payment is taken back", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("completed");

  await dataOf(laundry.pay(order, 3000));
  await dataOf(laundry.credit(order, 900));
  await dataOf(laundry.refund(order, 1000));
  expect(await laundry.read(order)).toMatchObject({ status: "completed", balance_due: 30 });

  await dataOf(laundry.refund(order, 2000, { stillOwed: true }));
  expect(await laundry.read(order)).toMatchObject({ status: "delivered", balance_due: 50 });
});
