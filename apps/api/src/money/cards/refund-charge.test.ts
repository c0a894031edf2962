import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { followUpCards } from "./follow-up-cards.ts";

async function paidOrder() {
  const world = await createCardLaundry();
  const order = await world.deliver(testCards.good);
  await world.collect(order);
  const [{ id }] = (await world.standing(order)).charges;
  return {
    ...world,
    order,
    refund: (amountFils, { key = crypto.randomUUID(), by = world.laundry.owner, ...more } = {}) =>
      by.post(`/api/card-charges/${id}/refunds`, { key, amountFils, note: "A stain stayed", ...more }),
    refunded: () => world.stripe.all("refund").map(({ amount }) => amount),
  };
}

test("a charge is refunded in parts, up to what was paid", async () => {
  const { laundry, order, refund, refunded, sendEventsBadly } = await paidOrder();

  await dataOf(refund(2000));
  const tooMuch = await refund(4901);
  await dataOf(refund(4900));
  await sendEventsBadly();

  expect(tooMuch).toMatchObject({
    status: 409,
    field: "amountFils",
    error: expect.stringContaining("AED 49.00"),
  });
  expect(refunded()).toEqual([2000, 4900]);
  expect(await laundry.read(order)).toMatchObject({ amount_paid: 0, balance_due: 0 });
  expect((await laundry.history(order)).at(-1)).toMatchObject({
    event: "refund",
    note: "A stain stayed",
    actor: { name: "Owner" },
  });
});

test("a window that has not seen a colleague's part refund cannot make it again", async () => {
  const { refund, refunded } = await paidOrder();
  const first = { key: crypto.randomUUID(), expectedRefundableFils: 6900 };
  await dataOf(refund(2000, first));

  expect((await refund(2000, { expectedRefundableFils: 6900 })).code).toBe("stale_version");
  await dataOf(refund(2000, first));
  expect(refunded()).toEqual([2000]);
});

test("a double click refunds once, and two people cannot refund the same money", async () => {
  const { order, refund, refunded, ledger } = await paidOrder();
  const key = crypto.randomUUID();

  await Promise.all([dataOf(refund(1000, { key })), dataOf(refund(1000, { key }))]);
  const race = await Promise.all([refund(4000), refund(4000)]);

  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(refunded()).toEqual([1000, 4000]);
  expect(await ledger(order)).toEqual([
    "payment 6900",
    "refund 1000",
    "credit 1000",
    "refund 4000",
    "credit 4000",
  ]);
});

test.each(["outage", "lost answer", "key in use"])(
  "after Stripe's %s a refund waits, and is followed up once",
  async (how) => {
    const { laundry, stripe, order, refund, refunded, standing } = await paidOrder();
    stripe.fail("POST refunds", how);

    await dataOf(refund(2000));
    expect((await standing(order)).charges).toMatchObject([
      { refundableFils: 4900, refunds: [{ status: "asked" }] },
    ]);
    stripe.recover();
    stripe.forgetIdempotencyKeys();
    // Other tests' laundries share the database, and this Stripe knows nothing of their charges.
    await followUpCards.run(laundry.installation).catch(() => {});

    expect(refunded()).toEqual([2000]);
    expect((await laundry.read(order)).amount_paid).toBe(49);
  },
);

test("a refund from Stripe's dashboard is recorded, and is owed to the customer again if it fails", async () => {
  const { laundry, stripe, order, sendEventsBadly } = await paidOrder();
  const made = stripe.refund({ payment_intent: stripe.all("payment_intent")[0].id, amount: 1500 });

  await sendEventsBadly();
  expect(await laundry.read(order)).toMatchObject({ amount_paid: 54, balance_due: 0 });
  stripe.failRefund(made);
  await sendEventsBadly();

  expect(await laundry.read(order)).toMatchObject({
    amount_paid: 69,
    balance_due: -15,
    flags: ["refund_due"],
  });
  expect((await dataOf(laundry.customer.get(linkOf(order, "/tracking")))).entries).toMatchObject([
    { kind: "payment", amountFils: 6900, returned: false },
    { kind: "refund", amountFils: 1500 },
    { kind: "credit", amountFils: 1500 },
    { kind: "payment", amountFils: 1500, returned: true },
  ]);
  const kinds = (await dataOf(laundry.owner.get("/api/notifications"))).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === "refund_not_made")).toHaveLength(1);
});

test("a refund whose event outruns its payment's is recorded after that payment", async () => {
  const { stripe, deliver, checkout, ledger, sendEventsBadly } = await createCardLaundry();
  const order = await deliver();
  stripe.payCheckout((await dataOf(checkout(order))).url);
  stripe.refund({ payment_intent: stripe.all("payment_intent")[0].id, amount: 900 });

  await sendEventsBadly();

  expect(await ledger(order)).toEqual(["payment 6900", "refund 900", "credit 900"]);
});

test("neither a coordinator nor another laundry can refund", async () => {
  const { laundry, order, refund, refunded } = await paidOrder();
  const stranger = (await createLaundry()).owner;

  expect((await refund(100, { by: await laundry.hire("coordinator") })).status).toBe(403);
  expect((await refund(100, { by: stranger })).status).toBe(404);
  expect((await stranger.post(`/api/orders/${order.id}/card/charges`)).status).toBe(404);
  expect((await refund(0)).status).toBe(400);
  expect(refunded()).toEqual([]);
});
