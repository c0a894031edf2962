import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";

/** An order of AED 69 that is ready, and was paid on Stripe's page. */
async function paidAhead() {
  const world = await createCardLaundry();
  const { laundry, stripe, book, checkout, sendEventsBadly } = world;
  const order = await book();
  await laundry.act(order, { action: "set_status", status: "ready" });
  stripe.payCheckout((await dataOf(checkout(order))).url);
  await sendEventsBadly();
  const documents = async () =>
    (await dataOf(laundry.owner.get("/api/invoices"))).map(({ totalFils }) => totalFils).reverse();
  return { ...world, order, documents };
}

test("a card refund before the handover is credited, and invoiced again if the bank sends it back", async () => {
  const { laundry, stripe, order, documents, sendEventsBadly } = await paidAhead();

  const made = stripe.refund({ payment_intent: stripe.all("payment_intent")[0].id, amount: 1500 });
  await sendEventsBadly();
  expect(await documents()).toEqual([6900, -1500]);
  stripe.failRefund(made);
  await sendEventsBadly();
  await laundry.act(order, { action: "set_status", status: "delivered" });

  expect(await documents()).toEqual([6900, -1500, 1500]);
  expect((await laundry.read(order)).balance_due).toBe(0);
});

test("voiding a test payment takes its invoice back, which leaves a cancellation nothing to credit", async () => {
  const { laundry, order, documents, standing } = await paidAhead();
  const [{ id }] = (await standing(order)).charges;

  await dataOf(laundry.owner.post(`/api/card-charges/${id}/void`));
  await laundry.act(order, { action: "cancel", note: "Only a test" });

  expect(await documents()).toEqual([6900, -6900]);
});
