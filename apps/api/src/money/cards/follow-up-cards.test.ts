import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";

async function refunding(how) {
  const world = await createCardLaundry();
  const { laundry, stripe, deliver, collect, standing } = world;
  const order = await deliver(testCards.good);
  await collect(order);
  const [{ id }] = (await standing(order)).charges;
  if (how === "refused key") stripe.revoke(stripeKeys.secretKey);
  else stripe.fail("POST refunds", how);
  const refund = { key: crypto.randomUUID(), amountFils: 2000, note: "A stain stayed" };
  await dataOf(laundry.owner.post(`/api/card-charges/${id}/refunds`, refund));
  stripe.recover();
  return { ...world, order, refund, refunded: () => stripe.all("refund").map(({ amount }) => amount) };
}

test("a due card whose job was lost is charged, though not before its ten minutes", async () => {
  const { laundry, stripe, book, followUp } = await createCardLaundry();
  const [delivered] = [await book(testCards.good), await book(testCards.good)];
  await dataOf(laundry.owner.put(`/api/orders/${delivered.id}`, { status: "delivered" }));

  laundry.clock.advance({ minutes: 9 });
  await followUp();
  expect(stripe.taken()).toEqual([]);
  laundry.clock.advance({ minutes: 1 });
  await Promise.all([followUp(), followUp()]);

  expect(stripe.taken()).toEqual([6900]);
});

test("a charge that a restore forgot is found at Stripe, and the card is not charged again", async () => {
  const { stripe, deliver, followUp, ledger, sendEventsBadly } = await createCardLaundry();
  const order = await deliver(testCards.good);
  const card = { customer: stripe.all("customer")[0].id, payment_method: stripe.all("payment_method")[0].id };
  for (const [description, amount] of [
    [order.ref_no, 6500],
    ["H-1", 4000],
  ]) {
    const intent = stripe.endpoints["POST payment_intents"](null, {
      ...card,
      description,
      amount,
      currency: "aed",
    });
    stripe.endpoints["POST payment_intents/id/confirm"](intent, { off_session: "true" });
  }

  await followUp();

  expect(stripe.taken()).toEqual([6500, 4000]);
  expect(await ledger(order)).toEqual(["payment 6500"]);

  stripe.refund({ payment_intent: stripe.all("payment_intent")[0].id, amount: 1500 });
  await sendEventsBadly();
  expect(await ledger(order)).toEqual(["payment 6500", "refund 1500", "credit 1500"]);
});

test("the follow-up leaves a declined card alone", async () => {
  const { stripe, deliver, followUp } = await createCardLaundry();
  await deliver(testCards.declinedLater);

  await followUp();
  await followUp();

  expect(stripe.all("payment_intent")).toHaveLength(1);
});

test.each([
  ["POST payment_intents", "error"],
  ["POST payment_intents/id/confirm", "error"],
  ["POST payment_intents/id/confirm", "error after the fact"],
])("after %s gives a 500 (%s) that Stripe would replay, the card is charged once", async (endpoint, how) => {
  const { stripe, deliver, collect, followUp, ledger, report } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail(endpoint, how);
  await expect(collect(order)).rejects.toThrow();
  expect(await report()).toMatchObject({ failing: true, trouble: "stripe_failing", code: "500" });

  stripe.recover();
  await followUp();

  expect(stripe.taken()).toEqual([6900]);
  expect(await ledger(order)).toEqual(["payment 6900"]);
  expect(await report()).toMatchObject({ failing: false });
});

test("after a 500, the Pay button works at the next press", async () => {
  const { stripe, deliver, checkout } = await createCardLaundry();
  const order = await deliver();
  stripe.fail("POST checkout/sessions", "error");
  expect((await checkout(order)).status).toBe(503);

  stripe.recover();

  expect((await checkout(order)).status).toBe(200);
});

test("a refund that got a 500 is given half an hour to appear, and then asked for anew, once", async () => {
  const { laundry, order, followUp, refunded, ledger } = await refunding("error");

  laundry.clock.advance({ minutes: 29 });
  await expect(followUp()).rejects.toThrow("We could not reach Stripe");
  expect(refunded()).toEqual([]);
  laundry.clock.advance({ minutes: 1 });
  await Promise.all([followUp(), followUp()]);

  expect(refunded()).toEqual([2000]);
  expect(await ledger(order)).toEqual(["payment 6900", "refund 2000", "credit 2000"]);
});

test("a refund that was made despite its 500 is found, and not asked for again", async () => {
  const { laundry, order, followUp, refunded } = await refunding("error after the fact");

  laundry.clock.advance({ minutes: 30 });
  await followUp();

  expect(refunded()).toEqual([2000]);
  expect((await laundry.read(order)).amount_paid).toBe(49);
});

test("if Stripe finishes the abandoned attempt too, the ledger shows both", async () => {
  const { laundry, stripe, order, refund, followUp, sendEventsBadly } = await refunding("error");
  laundry.clock.advance({ minutes: 30 });
  await followUp();

  const [{ payment_intent }] = stripe.all("refund");
  stripe.refund({ payment_intent, amount: 2000, metadata: { hamper_refund: refund.key } });
  await sendEventsBadly();

  expect((await laundry.read(order)).amount_paid).toBe(29);
});

test("a refund waits out a refused key", async () => {
  const { laundry, followUp, refunded, alerts } = await refunding("refused key");
  expect([refunded(), await alerts()]).toEqual([[], ["service_failed"]]);

  await dataOf(laundry.owner.put("/api/stripe", { ...stripeKeys, secretKey: "sk_test_rolled" }));
  await followUp();

  expect(refunded()).toEqual([2000]);
});
