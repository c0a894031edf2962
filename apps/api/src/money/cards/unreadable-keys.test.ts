import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { seal } from "../../platform/secrets/seal.ts";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";
import { stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { stripeAccounts } from "./tables.ts";

/** Leaves the keys as a server that had this secret stored them. */
function sealUnder(secret, { installation, id }) {
  return installation.db
    .update(stripeAccounts)
    .set({
      sealedSecretKey: seal(secret, stripeKeys.secretKey),
      sealedWebhookSecret: seal(secret, stripeKeys.webhookSecret),
    })
    .where(eq(stripeAccounts.partnerId, id));
}

test("with keys that cannot be read, every card route answers and customers are offered another way", async () => {
  const { laundry, stripe, deliver, collect, checkout, standing, postEvent } = await createCardLaundry();
  const { owner, customer } = laundry;
  const [paid, due, plain] = [await deliver(testCards.good), await deliver(testCards.good), await deliver()];
  await collect(paid);
  await dataOf(checkout(plain));
  const [{ id }] = (await standing(paid)).charges;
  await sealUnder("a lost secret", laundry);

  expect((await customer.get("/api/cards/offer")).data).toBeNull();
  expect((await customer.get(linkOf(due, "/card"))).data).toMatchObject({ news: "stopped", payNowFils: 0 });
  expect((await owner.get("/api/stripe")).data.account).toEqual({
    id: "acct_marina",
    live: false,
    keyEnding: "",
    hasWebhook: false,
    stoppage: "stripe_keys_unreadable",
  });
  const answers = [
    await customer.post("/api/cards/setups"),
    await checkout(plain),
    await customer.post(linkOf(plain, "/checkout/settle")),
    await owner.post(`/api/orders/${due.id}/card/charges`),
    await owner.post(`/api/card-charges/${id}/refunds`, {
      key: crypto.randomUUID(),
      amountFils: 100,
      note: "Late",
    }),
    await postEvent(stripe.events[0]),
    await owner.delete("/api/stripe"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([409, 409, 200, 409, 200, 403, 200]);
  expect(answers[3].error).toContain("The saved Stripe keys cannot be read");
  expect(answers[6].data.account).toBeNull();
});

test("the office is told before any customer is turned away, and the right secret mends it", async () => {
  const { laundry, followUp, report, alerts } = await createCardLaundry();
  await sealUnder("a lost secret", laundry);

  await followUp();
  expect(await report()).toMatchObject({ failing: true, trouble: "stripe_keys_unreadable" });
  expect(await alerts()).toEqual(["service_failed"]);

  await sealUnder(laundry.installation.secret, laundry);
  await followUp();
  expect(await report()).toMatchObject({ failing: false });
});

test("entering the same account's keys again keeps its cards, and drops the signing secret", async () => {
  const { laundry, stripe, deliver, collect, followUp } = await createCardLaundry();
  const order = await deliver(testCards.good);
  await sealUnder("a lost secret", laundry);
  await collect(order);

  const { account } = await dataOf(laundry.owner.put("/api/stripe", { ...stripeKeys, webhookSecret: "" }));
  await followUp();

  expect(account).toMatchObject({ keyEnding: "1234", hasWebhook: false, stoppage: null });
  expect(stripe.taken()).toEqual([6900]);
});
