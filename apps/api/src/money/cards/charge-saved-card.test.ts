import { expect, test } from "vitest";
import { bookOccurrences } from "../../orders/series/book-occurrences.ts";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { collectPayment } from "./collect-payment.ts";
import { deleteStripeCustomer } from "./forget-cards.ts";

const confirming = "POST payment_intents/id/confirm";
const cash = (amountFils) => ({ key: crypto.randomUUID(), method: "cash", amountFils });

test("a saved card is charged nothing at booking, and the real bill after delivery", async () => {
  const { laundry, stripe, book, collect, standing, ledger } = await createCardLaundry();
  const order = await book(testCards.good);
  await laundry.advance(order, "cleaning");
  await laundry.act(order, { action: "itemise", items: [{ id: "wash-fold", grams: 10_500 }] });
  await collect(order);
  expect(await standing(order)).toMatchObject({
    card: { brand: "visa", last4: "4242" },
    news: "will_charge",
    payNowFils: 0,
  });

  await laundry.advance(order, "delivered");
  await collect(order);
  expect(stripe.taken()).toEqual([]);
  expect(
    await laundry.installation.queue.findJobs(collectPayment.name, { data: { orderId: order.id } }),
  ).toHaveLength(1);
  laundry.clock.advance({ minutes: 10 });
  await collect(order);

  expect(stripe.taken()).toEqual([11_374]);
  expect(await ledger(order)).toEqual(["payment 11374"]);
  expect(await laundry.read(order)).toMatchObject({ stage: "completed", balance_due: 0 });
});

test("workers and a double click, all at once, charge once", async () => {
  const { laundry, stripe, deliver, collect, ledger, sendEventsBadly } = await createCardLaundry();
  const order = await deliver(testCards.good);
  const click = () => laundry.owner.post(`/api/orders/${order.id}/card/charges`);

  await Promise.all([collect(order), collect(order), click(), click()]);
  await sendEventsBadly();

  expect(stripe.taken()).toEqual([6900]);
  expect(await ledger(order)).toEqual(["payment 6900"]);
});

// A call that throws leaves the database just as a crash at that point would.
test.each([
  ["POST payment_intents", "lost answer"],
  [confirming, "outage"],
  [confirming, "lost answer"],
  [confirming, "error after the fact"],
  [confirming, "key in use"],
  ["GET payment_intents/id", "outage"],
])(
  "cut off at %s by %s, a charge is made once, even after Stripe has forgotten its key",
  async (endpoint, how) => {
    const { stripe, deliver, collect, standing, ledger } = await createCardLaundry();
    const order = await deliver(testCards.good);
    stripe.fail(endpoint, how);

    await expect(collect(order)).rejects.toThrow("We could not reach Stripe");
    expect(await standing(order)).toMatchObject({ news: "charging", payNowFils: 0 });
    stripe.recover();
    stripe.forgetIdempotencyKeys();
    await collect(order);
    await collect(order);

    expect(stripe.taken()).toEqual([6900]);
    expect(await ledger(order)).toEqual(["payment 6900"]);
  },
);

test("cash that arrives while Stripe is down lowers the charge", async () => {
  const { laundry, stripe, deliver, collect } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail(confirming, "outage");
  await expect(collect(order)).rejects.toThrow();

  await dataOf(laundry.owner.post(`/api/orders/${order.id}/payments`, cash(5000)));
  stripe.recover();
  await collect(order);

  expect(stripe.taken()).toEqual([1900]);
});

test.each([
  [testCards.declinedLater, "declined"],
  [testCards.needsAuthentication, "authentication"],
])("card %s ends as %s: it is tried once, and the customer is asked to pay", async (number, news) => {
  const { laundry, stripe, deliver, collect, standing, checkout, ledger, sendEventsBadly } =
    await createCardLaundry();
  const order = await deliver(number);

  await collect(order);
  await collect(order);
  await sendEventsBadly();

  expect(await standing(order)).toMatchObject({ news, payNowFils: 6900, charges: [{ status: news }] });
  const { messages } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`));
  expect(messages.filter(({ kind }) => kind === "payment_needed").map(({ channel }) => channel)).toEqual([
    "email",
    "sms",
  ]);

  stripe.payCheckout((await dataOf(checkout(order))).url);
  await sendEventsBadly();
  expect(await ledger(order)).toEqual(["payment 6900"]);
  expect(await standing(order)).toMatchObject({ news: null, payNowFils: 0, paidFils: 6900 });
});

test("a card that was deleted at Stripe in mid-charge counts as declined", async () => {
  const { stripe, deliver, collect, standing } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail(confirming, "outage");
  await expect(collect(order)).rejects.toThrow();
  stripe.recover();
  stripe.endpoints["DELETE customers/id"](stripe.all("customer")[0]);

  await collect(order);

  expect(stripe.all("payment_intent")).toMatchObject([{ status: "canceled" }]);
  expect(await standing(order)).toMatchObject({ news: "declined", payNowFils: 6900 });
});

test("Delivery Jobs collects nothing where a card is saved, and the office hears when one is declined", async () => {
  const { laundry, deliver, collect } = await createCardLaundry();
  const order = await deliver(testCards.declinedLater);
  expect((await laundry.owner.get("/api/boards/delivery")).data.rows).toMatchObject([{ paysByCard: true }]);

  await collect(order);

  expect((await laundry.owner.get("/api/notifications")).data[0].kind).toBe("card_failed");
});

test("trying a declined card again ends the customer's open checkout first", async () => {
  const { laundry, stripe, deliver, collect, checkout } = await createCardLaundry();
  const order = await deliver(testCards.declinedLater);
  await collect(order);
  const { url } = await dataOf(checkout(order));
  stripe.all("payment_method")[0].number = testCards.good;

  await dataOf(laundry.owner.post(`/api/orders/${order.id}/card/charges`));

  expect(stripe.payCheckout(url)).toBeNull();
  expect(stripe.taken()).toEqual([6900]);
});

test("a card is taken only on Stripe's word, with its secret, for one order", async () => {
  const { laundry, typeCard, book, standing } = await createCardLaundry();
  const [first, second] = [await book(), await book()];
  const save = async (order, setup) => (await laundry.customer.post(linkOf(order, "/card"), setup)).status;
  const good = await typeCard();

  expect(await save(first, await typeCard(testCards.refusedAtOnce))).toBe(400);
  expect(await save(first, { clientSecret: `${good.clientSecret}0` })).toBe(400);
  expect(await save(first, { clientSecret: "seti_unknown_secret_x" })).toBe(400);
  expect([await save(first, good), await save(first, good), await save(second, good)]).toEqual([
    200, 200, 409,
  ]);
  expect((await standing(second)).card).toBeNull();
});

test("one network address may try ten cards an hour", async () => {
  const { laundry, typeCard } = await createCardLaundry();
  for (let tried = 0; tried < 10; tried++) await typeCard();

  expect((await laundry.customer.post("/api/cards/setups")).status).toBe(429);
});

test("a card pays for its order's repeats, and for no other order of that customer", async () => {
  const { laundry, book, standing } = await createCardLaundry();
  const first = await book(testCards.good, { frequency: "weekly" });
  const other = await book(null, { customerDetails: { phoneNumber: first.customer_phone } });
  laundry.clock.advance({ days: 2 });
  await bookOccurrences.run(laundry.installation);

  const [repeat] = await laundry.orders();
  expect(repeat.pickup_date).toBe("2027-01-19");
  expect((await standing(repeat)).news).toBe("will_charge");
  expect((await standing(other)).card).toBeNull();
});

test("a card that the customer removes is never charged, and is deleted at Stripe", async () => {
  const { laundry, stripe, deliver, collect, standing } = await createCardLaundry();
  const { installation } = laundry;
  const order = await deliver(testCards.good);

  await dataOf(laundry.customer.post(linkOf(order, "/card/remove")));
  await collect(order);
  const [{ data }] = await installation.queue.findJobs(deleteStripeCustomer.name, {
    data: { partnerId: laundry.id },
  });
  await deleteStripeCustomer.run(installation, data);
  await deleteStripeCustomer.run(installation, data);

  expect(stripe.taken()).toEqual([]);
  expect(stripe.all("customer")).toEqual([]);
  expect(await standing(order)).toMatchObject({ card: null, payNowFils: 6900 });
});
