import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

const idsOf = ({ lines }) => lines.map(({ id }) => id);

test("a line has its item's id from the booking to the invoice, and a credit note's is for an amount", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.book({ items: [{ id: "item:shirt", quantity: 4 }] }, laundry.integrator);
  expect(idsOf(order).toSorted()).toEqual(["item:shirt", "wash-fold"]);

  await laundry.moveTo(order, "picked_up");
  const items = [
    { id: "wash-fold", grams: 5000 },
    { id: "item:kandura", quantity: 2 },
    { name: "Curtain", priceFils: 4500, quantity: 1 },
  ];
  const billed = await laundry.act(order, {
    action: "itemise",
    items,
    discount: { amountFils: 500, reason: "Regular" },
  });
  await laundry.moveTo(order, "delivered");
  await dataOf(laundry.credit(order, 1000));
  const read = (number) => dataOf(laundry.integrator.get(`/api/invoices/${number}`));

  expect(idsOf(billed)).toEqual(["wash-fold", "item:kandura", "", "discount"]);
  expect(idsOf(await read("INV-000001"))).toEqual(idsOf(billed));
  expect(idsOf(await read("CN-000001"))).toEqual(["credit"]);
});

test("the lines that a quote offers have their ids too", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.book();
  await laundry.act(order, "request_quote");

  const { quote } = await laundry.act(order, { action: "send_quote", amountFils: 12_000 });

  expect(idsOf(quote.offer)).toEqual(["wash-fold", "clean-iron", "quote"]);
});
