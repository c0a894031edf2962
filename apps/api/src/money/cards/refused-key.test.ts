import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";
import { liveStripeKeys, stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { collectPayment } from "./collect-payment.ts";

const confirming = "POST payment_intents/id/confirm";
const rolledKeys = { ...stripeKeys, secretKey: "sk_test_rolled" };
const cash = (amountFils) => ({ key: crypto.randomUUID(), method: "cash", amountFils });

test("a refused key alerts the office once, and the charge waits until there is a new one", async () => {
  const { laundry, stripe, deliver, collect, followUp, standing, report, alerts } = await createCardLaundry();
  const order = await deliver(testCards.good);
  const queued = () =>
    laundry.installation.queue.findJobs(collectPayment.name, { data: { orderId: order.id } });
  stripe.revoke(stripeKeys.secretKey);

  await collect(order);
  await followUp();

  expect(await alerts()).toEqual(["service_failed"]);
  expect(await report()).toMatchObject({ failing: true, trouble: "stripe_key_refused", code: "401" });
  expect(await standing(order)).toMatchObject({ news: "stopped", charges: [{ status: "waiting" }] });
  expect((await laundry.owner.get("/api/stripe")).data.account.stoppage).toBe("stripe_key_refused");
  expect(await queued()).toHaveLength(1);

  await dataOf(laundry.owner.put("/api/stripe", rolledKeys));
  expect(await queued()).toHaveLength(2);
  await collect(order);

  expect(stripe.taken()).toEqual([6900]);
  expect(await report()).toMatchObject({ failing: false });
});

test("while the key is refused, customers are offered no card and the driver is told to collect", async () => {
  const { laundry, stripe, book, deliver, checkout } = await createCardLaundry();
  const { customer, owner } = laundry;
  const [withCard, without] = [await book(testCards.good), await deliver()];
  const driver = await laundry.hire("technician");
  laundry.clock.advance({ days: 3 });
  await laundry.advance(withCard, "out_for_delivery", driver);
  const paysByCard = async () => [
    (await dataOf(driver.get("/api/stops"))).stops.find(({ leg }) => leg === "delivery").paysByCard,
    (await dataOf(owner.get("/api/boards/delivery"))).rows.some((row) => row.paysByCard),
  ];
  expect(await paysByCard()).toEqual([true, true]);
  stripe.revoke(stripeKeys.secretKey);

  expect(await checkout(without)).toMatchObject({
    status: 409,
    error: "We cannot take cards online just now. You can pay us in cash or by card terminal instead.",
  });

  expect((await customer.get("/api/cards/offer")).data).toBeNull();
  expect((await customer.get(linkOf(without, "/card"))).data).toEqual({
    card: null,
    news: "stopped",
    payNowFils: 0,
    paidFils: 0,
    testPaidFils: 0,
    testMode: true,
  });
  expect(await paysByCard()).toEqual([false, false]);
});

test.each([
  [6900, []],
  [5000, [1900]],
])("after %i fils in cash during a stoppage, the card is charged %j", async (cashFils, taken) => {
  const { laundry, stripe, deliver, collect, followUp } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.revoke(stripeKeys.secretKey);
  await collect(order);

  await dataOf(laundry.owner.post(`/api/orders/${order.id}/payments`, cash(cashFils)));
  await dataOf(laundry.owner.put("/api/stripe", rolledKeys));
  await followUp();

  expect(stripe.taken()).toEqual(taken);
  expect(await laundry.read(order)).toMatchObject({ stage: "completed", balance_due: 0 });
});

test("a charge whose answer was lost before the key was refused is never called unpaid, even if disconnected", async () => {
  const { laundry, stripe, deliver, collect, followUp, standing, ledger, report } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail(confirming, "lost answer");
  await expect(collect(order)).rejects.toThrow();
  expect(await report()).toMatchObject({ failing: true, trouble: "unreachable" });
  stripe.recover();
  stripe.revoke(stripeKeys.secretKey);

  await followUp();
  expect(await standing(order)).toMatchObject({ news: "unknown", charges: [{ status: "unknown" }] });
  await dataOf(laundry.owner.delete("/api/stripe"));
  expect(await standing(order)).toMatchObject({ news: "unknown", payNowFils: 0 });
  await dataOf(laundry.owner.put("/api/stripe", rolledKeys));
  await followUp();

  expect(stripe.taken()).toEqual([6900]);
  expect(await ledger(order)).toEqual(["payment 6900"]);
});

test("a page left open under a refused key does not block paying through the next account", async () => {
  const { laundry, stripe, deliver, checkout } = await createCardLaundry();
  const order = await deliver();
  await dataOf(checkout(order));
  stripe.revoke(stripeKeys.secretKey);

  await dataOf(laundry.owner.put("/api/stripe", liveStripeKeys));

  expect((await dataOf(checkout(order))).url).toContain("cs_live_");
});
