import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { liveStripeKeys, stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";

const confirming = "POST payment_intents/id/confirm";

test("an account that may not charge is no declined card, and charging resumes by itself", async () => {
  const { laundry, stripe, deliver, collect, followUp, standing, report, alerts } =
    await createCardLaundry(liveStripeKeys);
  const order = await deliver(testCards.good);
  stripe.account.chargesEnabled = false;

  await collect(order);
  await followUp();

  expect(await standing(order)).toMatchObject({
    news: "stopped",
    stoppage: "stripe_account_refused",
    charges: [{ status: "waiting" }],
  });
  expect(await report()).toMatchObject({ failing: true, trouble: "stripe_account_refused" });
  expect(await alerts()).toEqual(["service_failed"]);
  const { messages } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`));
  expect(messages.map(({ kind }) => kind)).toEqual(["received", "delivered"]);

  stripe.account.chargesEnabled = true;
  await followUp();

  expect(stripe.taken()).toEqual([6900]);
  expect(await report()).toMatchObject({ failing: false });
  expect((await laundry.customer.get("/api/cards/offer")).data).toMatchObject({ live: true });
});

test("an account's refusal at confirming keeps its code, and the one intent is confirmed later", async () => {
  const { stripe, deliver, collect, followUp, standing, report } = await createCardLaundry();
  const order = await deliver(testCards.good);
  stripe.fail(confirming, { code: "testmode_charges_only" });

  await collect(order);
  await followUp();
  expect(await report()).toMatchObject({ failing: true, code: "testmode_charges_only" });
  expect((await standing(order)).charges).toMatchObject([{ status: "waiting" }]);
  stripe.recover();
  await followUp();

  expect(stripe.all("payment_intent")).toMatchObject([{ status: "succeeded" }]);
});

test("live keys of an account that is not activated are kept, and offered once it is", async () => {
  const { laundry, stripe, followUp } = await createCardLaundry();
  const offer = async () => (await laundry.customer.get("/api/cards/offer")).data;
  stripe.account.chargesEnabled = false;

  expect((await dataOf(laundry.owner.put("/api/stripe", stripeKeys))).account.stoppage).toBeNull();
  const { account } = await dataOf(laundry.owner.put("/api/stripe", liveStripeKeys));
  await followUp();
  expect([account.stoppage, await offer()]).toEqual(["stripe_account_refused", null]);

  stripe.account.chargesEnabled = true;
  await followUp();
  expect(await offer()).toEqual({ publishableKey: "pk_live_standin", live: true });
});

test.each(["POST payment_intents", confirming])(
  "one payment that Stripe refuses at %s shows its code, and stops no other",
  async (endpoint) => {
    const { laundry, stripe, deliver, collect, standing, report, alerts } = await createCardLaundry();
    const order = await deliver(testCards.good);
    stripe.fail(endpoint, { code: "amount_too_small" });

    await collect(order);

    expect(await standing(order)).toMatchObject({
      news: "refused",
      payNowFils: 6900,
      charges: [{ status: "refused", code: "amount_too_small" }],
    });
    expect(await report()).toMatchObject({ trouble: "stripe_request_refused", code: "amount_too_small" });
    expect((await alerts()).sort()).toEqual(["card_failed", "service_failed"]);
    expect((await laundry.customer.get("/api/cards/offer")).data).not.toBeNull();
  },
);

test("neither a declined card nor a mistyped new key is a failure of Stripe", async () => {
  const { laundry, deliver, collect, report, alerts } = await createCardLaundry();

  await collect(await deliver(testCards.declinedLater));
  await laundry.owner.put("/api/stripe", { ...stripeKeys, secretKey: "sk_test_mistyped" });

  expect(await report()).toMatchObject({ failing: false, failedAt: null, succeededAt: laundry.clock.now() });
  expect(await alerts()).toEqual(["card_failed"]);
});
