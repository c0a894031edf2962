import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

test("a shirt that is listed under three services is three different lines, whatever the list later says", async () => {
  const prices = { "wash-fold": 500, "clean-iron": 1000, "ironing-only": 400 };
  const priceList = Object.entries(prices).map(([id, priceFils]) => ({
    id,
    serviceId: id,
    name: "Shirt",
    priceFils,
  }));
  const laundry = await billingLaundry({ priceList });
  const items = priceList.map(({ id }) => ({ id: `item:${id}`, quantity: 2 }));
  const order = await laundry.orderAt("ready", { items });

  expect(order.lines).toMatchObject([
    { id: "item:wash-fold", name: "Shirt", service: { id: "wash-fold", name: "Wash & Fold" }, unit_price: 5 },
    { name: "Shirt", service: { id: "clean-iron", name: "Clean & Iron" }, unit_price: 10, amount: 20 },
    { name: "Shirt", service: { id: "ironing-only", name: "Ironing only" }, unit_price: 4 },
  ]);
  await dataOf(laundry.owner.patch("/api/settings", { priceList: [] }));
  expect((await laundry.act(order, { action: "itemise", items })).lines).toEqual(order.lines);
});

test("a minimum of 50 and 10 off an order of 50 gives 40, and a discount may take the top-up too", async () => {
  const laundry = await billingLaundry({ minimumOrderFils: 5000 });
  const order = await laundry.orderAt("picked_up");
  const bill = (quantity, amountFils) =>
    laundry.owner.post(`/api/orders/${order.id}/actions`, {
      action: "itemise",
      items: [{ id: "item:shirt", quantity }],
      discount: { amountFils, reason: "Regular" },
    });

  expect((await bill(5, 1000)).data.total_amount).toBe(40);
  expect((await bill(1, 2000)).data.lines.map(({ kind, amount }) => [kind, amount])).toEqual([
    ["item", 10],
    ["minimum_order", 40],
    ["discount", -20],
  ]);
  expect(await bill(1, 5001)).toMatchObject({
    status: 400,
    error: "The discount cannot be more than AED 50.00",
  });
  expect((await laundry.read(order)).total_amount).toBe(30);
});

test("an order's provisional VAT leaves out the tip, and is zero without a TRN", async () => {
  const booking = { flow: "five-step", tip: 10, selectedServices: [{ id: "wash-fold" }] };
  const registered = await (await billingLaundry()).orderAt("confirmed", booking);
  const unregistered = await (await billingLaundry({})).orderAt("confirmed", booking);

  expect(registered).toMatchObject({ total_amount: 81.5, provisional_vat: 3.57 });
  expect(unregistered).toMatchObject({ total_amount: 81.5, provisional_vat: 0 });
});
