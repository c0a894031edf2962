import { describeEntry } from "@hamper/domain/payments/payment";
import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { liveStripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";

async function paidOrder(keys) {
  const world = await createCardLaundry(keys);
  const { owner } = world.laundry;
  const order = await world.deliver(testCards.good);
  await world.collect(order);
  const [{ id }] = (await world.standing(order)).charges;
  return {
    ...{ ...world, order, owner },
    voidIt: (by = owner) => by.post(`/api/card-charges/${id}/void`),
    refund: (amountFils) =>
      owner.post(`/api/card-charges/${id}/refunds`, {
        key: crypto.randomUUID(),
        amountFils,
        note: "A stain",
      }),
    listed: () => dataOf(owner.get("/api/reports/test-payments")),
    entries: async () =>
      (await dataOf(owner.get(`/api/orders/${order.id}/statement`))).entries.map(describeEntry),
  };
}

test("a payment with test keys is marked for the office and the customer, and listed after the switch", async () => {
  const { laundry, owner, order, standing, entries, listed, refund } = await paidOrder();

  await dataOf(owner.put("/api/stripe", liveStripeKeys));

  expect(await entries()).toEqual(["Online card, test mode"]);
  expect((await standing(order)).charges).toMatchObject([{ status: "paid", test: true }]);
  expect((await laundry.history(order)).at(-1).details).toEqual({
    amountFils: 6900,
    method: "online_card",
    mark: "test",
  });
  expect((await laundry.customer.get(linkOf(order, "/card"))).data.testPaidFils).toBe(6900);
  expect(await listed()).toMatchObject([{ orderId: order.id, reference: order.ref_no, amountFils: 6900 }]);
  expect((await refund(100)).error).toBe(
    "This was a test payment, so there is no money to refund. Void it instead",
  );
});

test.each([
  ["test", undefined, true],
  ["live", liveStripeKeys, undefined],
])("with %s keys, the order.paid event says so only of a test", async (_, keys, mark) => {
  const { laundry, deliver, collect } = await createCardLaundry(keys);
  const { id } = await dataOf(
    laundry.owner.post("/api/webhooks", { url: "https://example.invalid/", events: ["order.paid"] }),
  );

  await collect(await deliver(testCards.good));

  const [{ payload }] = await dataOf(laundry.owner.get(`/api/webhooks/${id}/deliveries`));
  expect([payload.data.amount, payload.data.test]).toEqual([69, mark]);
});

test("a real payment has no mark, and cannot be voided", async () => {
  const { laundry, order, entries, listed, voidIt } = await paidOrder(liveStripeKeys);

  expect((await voidIt()).status).toBe(409);

  expect([await entries(), await listed()]).toEqual([["Online card"], []]);
  expect((await laundry.customer.get(linkOf(order, "/card"))).data).toMatchObject({
    paidFils: 6900,
    testPaidFils: 0,
  });
});

test.each([
  ["the test keys still connected", () => {}],
  ["live keys", (owner) => dataOf(owner.put("/api/stripe", liveStripeKeys))],
  ["Stripe disconnected", (owner) => dataOf(owner.delete("/api/stripe"))],
])("with %s, voiding twice leaves the bill owed once", async (_, change) => {
  const { laundry, stripe, owner, order, voidIt, entries, listed, collect } = await paidOrder();
  const untouched = () =>
    Promise.all(
      [
        "/api/reports/sales?from=2027-01-01&to=2027-01-31",
        "/api/reports/cash-up?date=2027-01-11",
        `/api/orders/${order.id}/messages`,
      ].map((path) => dataOf(owner.get(path))),
    );
  const manager = await laundry.hire("manager");
  await change(owner);
  const before = await untouched();

  await Promise.all([dataOf(voidIt(manager)), dataOf(voidIt(manager))]);
  laundry.clock.advance({ minutes: 10 });
  await collect(order);

  expect(await laundry.read(order)).toMatchObject({ stage: "delivered", amount_paid: 0, balance_due: 69 });
  expect(await dataOf(owner.get("/api/orders?unpaid=true"))).toMatchObject([{ id: order.id }]);
  expect(await entries()).toEqual(["Online card, test mode", "Test payment voided"]);
  expect((await laundry.history(order)).at(-1)).toMatchObject({
    ...{ from_stage: "completed", to_stage: "delivered", actor: { name: "Manager" } },
    details: { amountFils: 6900, mark: "void" },
  });
  expect(before[0]).toMatchObject({ totalFils: 6900, documents: 1 });
  expect(await untouched()).toEqual(before);
  expect([await listed(), stripe.taken()]).toEqual([[], [6900]]);
});

test("the customer then pays for real, and the order completes again", async () => {
  const { laundry, stripe, owner, order, voidIt, checkout, entries } = await paidOrder();
  await dataOf(owner.put("/api/stripe", liveStripeKeys));
  await dataOf(voidIt());

  stripe.payCheckout((await dataOf(checkout(order))).url);
  await dataOf(laundry.customer.post(linkOf(order, "/checkout/settle")));

  expect(await laundry.read(order)).toMatchObject({ stage: "completed", amount_paid: 69 });
  expect((await entries()).at(-1)).toBe("Online card");
});

test("of a payment that was partly refunded, the rest is voided and the credit note stands", async () => {
  const { laundry, stripe, order, refund, voidIt, listed, entries, followUp, sendEventsBadly } =
    await paidOrder();
  await dataOf(refund(2000));
  stripe.fail("POST refunds", "outage");
  await dataOf(refund(1000));
  stripe.recover();
  expect(await listed()).toMatchObject([{ amountFils: 4900 }]);

  await dataOf(voidIt());
  await followUp();
  stripe.failRefund(stripe.all("refund")[0]);
  await sendEventsBadly();

  expect(await laundry.read(order)).toMatchObject({ amount_paid: 0, amount_credited: 20, balance_due: 49 });
  expect(await entries()).toEqual([
    "Online card, test mode",
    "Refund (Online card, test mode)",
    "Credit",
    "Test payment voided",
  ]);
  expect((await refund(100)).status).toBe(409);
});

test("neither a coordinator nor another laundry can void, or see the list", async () => {
  const { laundry, voidIt, listed } = await paidOrder();
  const stranger = (await createLaundry()).owner;

  expect((await voidIt(await laundry.hire("coordinator"))).status).toBe(403);
  expect((await voidIt(stranger)).status).toBe(404);

  expect((await stranger.get("/api/reports/test-payments")).data).toEqual([]);
  expect(await listed()).toHaveLength(1);
});
