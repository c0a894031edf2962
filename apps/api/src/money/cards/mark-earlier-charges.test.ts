import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { linkOf } from "../../testing/order-link.ts";
import { liveStripeKeys, stripeKeys } from "../../testing/stripe.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { payments } from "../payments/tables.ts";
import { cardCharges } from "./tables.ts";

const backfill = readFileSync(
  new URL("../../../migrations/0001_safe_by_default.sql", import.meta.url),
  "utf8",
)
  .split("--> statement-breakpoint")
  .filter((statement) => /UPDATE "(card_charges|payments)"/.test(statement));

/** Each step pays an order, or changes the keys. A payment's step ends with the mark that it should be given. */
const pasts = [
  ["card: test", "button: test"],
  ["button: test", "live keys", "card: none", "button: none"],
  ["live keys", "card: none", "button: none", "test keys", "card: test"],
  // Real money, taken before the owner tried test keys.
  ["live keys", "card: none", "test keys"],
  ["live keys", "card: none", "test keys", "button: test", "live keys"],
  // Nothing that was stored tells this card's charge from those.
  ["card: none", "button: test", "live keys", "button: none"],
];

test("an upgrade marks the earlier payments that can be known for tests, and their refunds", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const paid = [];
  for (const past of pasts) {
    const { laundry, stripe, deliver, collect, checkout } = await createCardLaundry(stripeKeys, { on });
    for (const step of past) {
      const keys = { "live keys": liveStripeKeys, "test keys": stripeKeys }[step];
      if (keys) {
        await dataOf(laundry.owner.put("/api/stripe", keys));
        continue;
      }
      const [how, mark] = step.split(": ");
      const order = await deliver(how === "card" && testCards.good);
      if (how === "button") stripe.payCheckout((await dataOf(checkout(order))).url);
      await (how === "card" ? collect(order) : laundry.customer.post(linkOf(order, "/checkout/settle")));
      const [{ id }] = (await dataOf(laundry.owner.get(`/api/orders/${order.id}/card`))).charges;
      const refund = { key: crypto.randomUUID(), amountFils: 500, note: "Late" };
      await dataOf(laundry.owner.post(`/api/card-charges/${id}/refunds`, refund));
      paid.push({ owner: laundry.owner, order, mark: mark === "test" ? mark : null });
    }
  }
  await on.db.update(cardCharges).set({ test: false });
  await on.db.update(payments).set({ mark: null });
  // That migration ran on a ledger whose entries each named one order.
  await on.db.execute("alter table payments add order_id uuid");
  await on.db.execute(
    "update payments set order_id = allocations.order_id from allocations where payment_id = id",
  );

  for (const statement of backfill) await on.db.execute(statement);

  for (const { owner, order, mark } of paid) {
    const { entries } = await dataOf(owner.get(`/api/orders/${order.id}/statement`));
    const { charges } = await dataOf(owner.get(`/api/orders/${order.id}/card`));
    expect([charges[0].test, ...entries.map((entry) => entry.mark)]).toEqual([
      mark === "test",
      mark,
      mark,
      null,
    ]);
  }
});
