import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { stripeAccountOf } from "./stripe-connection.ts";

test("secret keys are neither stored nor shown in the clear, and only an owner reaches them", async () => {
  const { laundry } = await createCardLaundry();
  const manager = await laundry.hire("manager");

  const shown = await laundry.owner.get("/api/stripe");
  const stored = JSON.stringify(await stripeAccountOf(laundry.installation.db, laundry.id));

  expect(shown.data.account).toEqual({
    id: "acct_marina",
    live: false,
    keyEnding: "1234",
    hasWebhook: true,
    stoppage: null,
  });
  expect(stored).toContain(stripeKeys.publishableKey);
  for (const secret of [stripeKeys.secretKey, stripeKeys.webhookSecret])
    expect(shown.text + stored).not.toContain(secret);
  expect((await manager.put("/api/stripe", stripeKeys)).status).toBe(403);
  expect((await laundry.integrator.get("/api/stripe")).status).toBe(403);
});

test.each([
  ["sk_test_revoked", "Stripe did not accept the secret key"],
  ["sk_live_standin", "One key is for test mode and the other is live"],
  ["pk_test_standin", "Please paste the key that starts with sk_"],
])("the secret key %s is refused, and the old one stays", async (secretKey, error) => {
  const { laundry } = await createCardLaundry();

  expect(await laundry.owner.put("/api/stripe", { ...stripeKeys, secretKey })).toMatchObject({
    error,
    field: "secretKey",
  });
  expect((await laundry.owner.get("/api/stripe")).data.account.keyEnding).toBe("1234");
});

test("a rolled key keeps saved cards, and another account's does not", async () => {
  const { laundry, book, standing } = await createCardLaundry();
  const order = await book(testCards.good);
  const connect = (secretKey) =>
    dataOf(laundry.owner.put("/api/stripe", { publishableKey: "pk_test_next", secretKey }));

  expect((await connect("sk_test_rolled")).account.hasWebhook).toBe(true);
  expect((await standing(order)).card).not.toBeNull();
  expect((await connect("sk_test_another")).account.hasWebhook).toBe(false);
  expect((await standing(order)).card).toBeNull();
});

test("disconnecting records what has been paid, and ends what has not", async () => {
  const { laundry, stripe, deliver, checkout, ledger } = await createCardLaundry();
  const [paid, unpaid] = [await deliver(), await deliver()];
  stripe.payCheckout((await dataOf(checkout(paid))).url);
  const { url } = await dataOf(checkout(unpaid));

  expect((await laundry.owner.delete("/api/stripe")).data.account).toBeNull();

  expect(await ledger(paid)).toEqual(["payment 6900"]);
  expect(stripe.payCheckout(url)).toBeNull();
});
