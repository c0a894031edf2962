import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { collectPayment } from "./collect-payment.ts";

test("two clicks share one page, and coming back from it records the payment without a webhook", async () => {
  const { laundry, stripe, deliver, checkout, ledger, sendEventsBadly } = await createCardLaundry();
  const order = await deliver();

  const [one, other] = await Promise.all([dataOf(checkout(order)), dataOf(checkout(order))]);
  expect(other).toEqual(one);
  expect(stripe.payCheckout(one.url)).toBe(`${order.order_link}?paid`);
  await dataOf(laundry.customer.post(linkOf(order, "/checkout/settle")));

  expect((await laundry.read(order)).stage).toBe("completed");
  await sendEventsBadly();
  expect(await ledger(order)).toEqual(["payment 6900"]);
});

test.each(["en", "ar"])("Stripe's page speaks the order's language: %s", async (locale) => {
  const { laundry, stripe, book, checkout } = await createCardLaundry();
  const order = await book(null, { locale });
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "delivered" }));

  await dataOf(checkout(order));

  expect(stripe.all("checkout.session")).toMatchObject([{ locale }]);
});

test("pressing Pay again before we have heard of the payment finds it, and asks for no more", async () => {
  const { stripe, deliver, checkout, ledger } = await createCardLaundry();
  const order = await deliver();
  stripe.payCheckout((await dataOf(checkout(order))).url);

  expect((await checkout(order)).error).toBe("There is nothing to pay by card just now");
  expect(await ledger(order)).toEqual(["payment 6900"]);
});

test("cash ends the page that asks for the old balance, and under AED 2 is left to cash", async () => {
  const { laundry, stripe, deliver, checkout, collect, standing } = await createCardLaundry();
  const order = await deliver();
  const { url } = await dataOf(checkout(order));

  await dataOf(
    laundry.owner.post(`/api/orders/${order.id}/payments`, {
      key: crypto.randomUUID(),
      method: "cash",
      amountFils: 6701,
    }),
  );
  expect(
    await laundry.installation.queue.findJobs(collectPayment.name, { data: { orderId: order.id } }),
  ).toHaveLength(1);
  await collect(order);

  expect(stripe.payCheckout(url)).toBeNull();
  expect((await standing(order)).payNowFils).toBe(0);
});

test("paying by the button calls off a saved card's charge that Stripe never heard confirmed", async () => {
  const { stripe, deliver, checkout, collect } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail("POST payment_intents/id/confirm", "outage");
  await expect(collect(order)).rejects.toThrow();
  stripe.recover();

  const { url } = await dataOf(checkout(order));
  await collect(order);
  stripe.payCheckout(url);
  await collect(order);

  expect(stripe.taken()).toEqual([6900]);
});

test("an estimate cannot be paid, and without Stripe there is no Pay button", async () => {
  const { book, checkout } = await createCardLaundry();
  const plain = await createLaundry();
  const delivered = await plain.book();
  await dataOf(plain.owner.put(`/api/orders/${delivered.id}`, { status: "delivered" }));

  expect((await checkout(await book())).status).toBe(409);
  expect((await plain.customer.get("/api/cards/offer")).data).toBeNull();
  expect((await plain.customer.get(linkOf(delivered, "/card"))).data.payNowFils).toBe(0);
});

test("an event counts only if it is signed and fresh, and even then Stripe is asked", async () => {
  const { stripe, deliver, checkout, postEvent, ledger } = await createCardLaundry();
  const order = await deliver();
  await checkout(order);
  const claim = { ...stripe.all("checkout.session")[0], payment_status: "paid" };
  const event = { id: "evt_1", object: "event", type: "checkout.session.completed", data: { object: claim } };

  expect((await postEvent(event, { secret: "whsec_another" })).status).toBe(403);
  expect((await postEvent(event, { ageSeconds: 301 })).status).toBe(403);
  expect((await postEvent(event)).status).toBe(204);
  expect((await postEvent({ ...event, data: { object: { ...claim, metadata: {} } } })).status).toBe(204);
  expect(await ledger(order)).toEqual([]);
});
