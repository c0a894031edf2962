import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { listenTo } from "../../testing/webhooks.ts";

test("a refund is heard once, with the credit note that it brings", async () => {
  const laundry = await billingLaundry();
  const heard = await listenTo(laundry, { events: ["order.refunded", "invoice.issued"] });
  const order = await laundry.orderAt("delivered");
  await dataOf(laundry.pay(order, 6900));

  const key = randomUUID();
  for (const _ of [1, 2]) await dataOf(laundry.refund(order, 2100, { key }));

  const names = { order_id: order.id, ref_no: order.ref_no, external_id: null };
  expect(await heard()).toMatchObject([
    {
      type: "invoice.issued",
      data: {
        number: "INV-000001",
        kind: "tax_invoice",
        total_amount: 69,
        vat_amount: 3.29,
        corrects: null,
        orders: [{ ...names, amount: 69 }],
      },
    },
    { type: "order.refunded", data: { ...names, amount: 21, method: "cash", correction: false } },
    {
      type: "invoice.issued",
      data: {
        number: "CN-000001",
        kind: "credit_note",
        total_amount: -21,
        vat_amount: -1,
        corrects: "INV-000001",
        orders: [{ amount: -21 }],
      },
    },
  ]);
});

test("a laundry with no TRN tells of its receipts", async () => {
  const laundry = await billingLaundry({});
  const heard = await listenTo(laundry, { events: ["invoice.issued"] });

  await dataOf(laundry.pay(await laundry.orderAt("delivered"), 6900));

  expect(await heard()).toMatchObject([{ data: { kind: "receipt", total_amount: 69, vat_amount: 0 } }]);
});

test("a payment that is corrected downwards is heard as a correction, and another method is no refund", async () => {
  const laundry = await billingLaundry();
  const heard = await listenTo(laundry, { events: ["order.refunded"] });
  const order = await laundry.orderAt("delivered");
  await dataOf(laundry.pay(order, 6900));
  const latest = async () => (await laundry.statement(order)).entries.at(-1);

  await dataOf(laundry.correct(order, await latest(), { method: "card_terminal" }));
  await dataOf(laundry.correct(order, await latest(), { amountFils: 5000 }));

  expect(await heard()).toMatchObject([
    { data: { amount: 19, method: "card_terminal", correction: true, balance_due: 19 } },
  ]);
});

test("a card's refund is heard once, however Stripe's events arrive", async () => {
  const { laundry, deliver, collect, standing, sendEventsBadly } = await createCardLaundry();
  const heard = await listenTo(laundry, { events: ["order.refunded"] });
  const order = await deliver(testCards.good);
  await collect(order);
  const [{ id }] = (await standing(order)).charges;

  await dataOf(
    laundry.owner.post(`/api/card-charges/${id}/refunds`, {
      key: randomUUID(),
      amountFils: 2000,
      note: "Late",
    }),
  );
  await sendEventsBadly();

  expect(await heard()).toMatchObject([
    { data: { amount: 20, method: "online_card", test: true, correction: false } },
  ]);
});
