import { collectPayment } from "../apps/api/src/money/cards/collect-payment.ts";
import { dataOf } from "../apps/api/src/testing/client.ts";
import { linkOf } from "../apps/api/src/testing/order-link.ts";
import { liveStripeKeys, startStripe, stripeKeys } from "../apps/api/src/testing/stripe.ts";
import { testCards } from "../apps/api/src/testing/stripe-objects.ts";
import { fiveSteps } from "./support/five-steps.ts";
import { standIn } from "./support/stand-in.ts";
import { standInForStripe } from "./support/stripe.ts";
import { test as base, expect, expectAccessible, phone } from "./support/test.ts";

const test = base.extend({
  stripe: standIn(startStripe),
  laundryOptions: ({ stripe }, use) => use({ env: stripe.env, settings: { verifyPhones: false } }),
});

test("a card is saved, declined after delivery, paid by the button and partly refunded", async ({
  office,
  openAs,
  laundry,
  stripe,
}) => {
  await office.goto("/partner/settings/cards");
  await enterKeys(office, liveStripeKeys, "Connect Stripe");
  await expect(office.getByText("Ends in 5678")).toBeVisible();
  await expectAccessible(office);

  const customer = await openAs(null, { viewport: phone });
  const bodies = [];
  customer.on("request", (request) => bodies.push(request.postData()));
  await standInForStripe(customer, stripe);
  await customer.goto(laundry.url("/book"));
  const flow = fiveSteps(customer);
  await flow.reachPayment();
  await flow.field("Card number").fill(testCards.refusedAtOnce);
  await flow.button("Complete").click();
  await flow.expectError("Your card was declined.");
  expect(await laundry.orders()).toEqual([]);
  await expectAccessible(customer);
  await flow.field("Card number").fill(testCards.declinedLater);
  await flow.button("Complete").click();
  await expect(customer.getByText("We will charge your Visa ending in 0341 after delivery.")).toBeVisible();
  expect(bodies.join()).toContain("Marina Gate 1");
  expect(bodies.join()).not.toContain(testCards.declinedLater);

  const [order] = await laundry.orders();
  await customer.goto(order.order_link);
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
  laundry.clock.advance({ minutes: 10 });
  await collect(laundry, order);
  await flow.expectError("Your card was declined, and nothing was taken from it.");
  await expectAccessible(customer);
  await flow.button("Pay AED 75.00").click();
  await flow.button("Pay at Stripe").click();
  await expect(customer.getByText("Paid AED 75.00 by card")).toBeVisible();

  await office.goto(`/partner/orders/${order.id}`);
  const payments = office.getByRole("region", { name: "Card payments" });
  await payments.getByRole("button", { name: "Refund to the card" }).click();
  await office.getByLabel("Amount (AED)").fill("20");
  await office.getByLabel("Reason").fill("A button came off");
  await office.getByRole("dialog").getByRole("button", { name: "Refund", exact: true }).click();
  await expect(payments).toContainText("RefundedAED 20.00");
  await expect(customer.getByText("Paid AED 55.00 by card")).toBeVisible();
  expect(stripe.taken()).toEqual([7500]);
});

test("a customer whose browser cannot load Stripe still books, to pay on delivery", async ({
  page,
  laundry,
}) => {
  await dataOf(laundry.owner.put("/api/stripe", stripeKeys));
  await page.route("https://js.stripe.com/**", (route) => route.abort());
  await page.goto(laundry.url("/book"));
  const flow = fiveSteps(page);
  await flow.reachPayment();
  await flow.expectError("We could not load the card form");

  await flow.radio("Pay on delivery").check();
  await flow.button("Complete").click();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toHaveLength(1);
});

test("an owner who switches to live keys is shown a test payment, and voids it", async ({
  office,
  openAs,
  laundry,
  stripe,
}) => {
  const order = await deliverWithCard(laundry, stripe);
  await collect(laundry, order);
  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  await expect(customer.getByText("AED 69.00 was a test payment")).toBeVisible();

  await office.goto("/partner/settings/cards");
  await enterKeys(office, liveStripeKeys, "Replace the keys");
  await expect(office.getByText("Ends in 5678")).toBeVisible();
  const list = office.getByRole("region", { name: "Orders paid in test mode" });
  await expect(list).toContainText(order.ref_no);
  await expectAccessible(office);
  await list.getByRole("button", { name: "Void" }).click();
  await office.getByRole("dialog").getByRole("button", { name: "Void" }).click();

  await expect(office.getByRole("dialog")).toBeHidden();
  await expect(list).toBeHidden();
  await expect(customer.getByRole("button", { name: "Pay AED 69.00" })).toBeVisible();
  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByText("Test payment of AED 69.00 voided")).toBeVisible();
});

test("a refused key is explained to the office and the customer, and a new one takes the payment", async ({
  office,
  openAs,
  laundry,
  stripe,
}) => {
  const order = await deliverWithCard(laundry, stripe);
  stripe.revoke(stripeKeys.secretKey);
  await collect(laundry, order);

  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  await expect(customer.getByText("You can pay us in cash or by card terminal")).toBeVisible();
  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByRole("region", { name: "Card payments" })).toContainText("Not charged yet");
  await office.goto("/partner/settings/cards");
  const refusal = office.getByText("Stripe no longer accepts the secret key");
  await expect(refusal).toBeVisible();
  await expectAccessible(office);

  await enterKeys(office, { ...stripeKeys, secretKey: "sk_test_rolled" }, "Replace the keys");
  await expect(refusal).toBeHidden();
  await collect(laundry, order);
  expect(stripe.taken()).toEqual([6900]);
});

test("a card waits while its customer says that nothing came, until the office charges it, and is then removed", async ({
  office,
  openAs,
  laundry,
  stripe,
}) => {
  const order = await deliverWithCard(laundry, stripe);
  const customer = await openAs(null, { viewport: phone });
  const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
  await dataOf(laundry.customer.post(linkOf(order, "/complaints"), { reason: "not_received" }));
  await collect(laundry, order);
  await customer.goto(order.order_link);
  await expect(customer.getByText("We will not charge your Visa ending in 4242")).toBeVisible();

  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByRole("region", { name: "Card payments" })).toContainText(
    "the delivery never came",
  );
  await press(office, "Charge now");
  expect(stripe.taken()).toEqual([]);
  await press(office.getByRole("dialog", { name: "Charge the card anyway?" }), "Charge now");
  await expect(customer.getByText("AED 69.00 was a test payment")).toBeVisible();

  await press(customer, "Remove this card");
  await press(customer.getByRole("dialog", { name: "Remove your Visa ending in 4242?" }), "Remove this card");
  await expect(office.getByRole("region", { name: "History" })).toContainText("Saved card removed");
});

async function enterKeys(office, { publishableKey, secretKey }, button) {
  await office.getByLabel("Publishable key").fill(publishableKey);
  await office.getByLabel("Secret key").fill(secretKey);
  await office.getByRole("button", { name: button }).click();
}

/** An order of AED 69 with a card saved under test keys, ten minutes after its delivery. */
async function deliverWithCard(laundry, stripe) {
  await dataOf(laundry.owner.put("/api/stripe", stripeKeys));
  const order = await laundry.book();
  const setup = await dataOf(laundry.customer.post("/api/cards/setups"));
  stripe.confirmSetup(setup.clientSecret, testCards.good);
  await dataOf(laundry.customer.post(linkOf(order, "/card"), setup));
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
  laundry.clock.advance({ minutes: 10 });
  return order;
}

function collect({ installation, id }, order) {
  return collectPayment.run(installation, { partnerId: id, orderId: order.id });
}
