import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";

test("the customer sees the item list as soon as it exists, at the partner's own prices", async () => {
  const priceList = [{ id: "kandura", serviceId: "clean-iron", name: "Kandura", priceFils: 1550 }];
  const laundry = await billingLaundry({ priceList });
  const items = [{ id: "item:kandura", quantity: 2, note: "Ink on the cuff" }];
  const { order_link } = await laundry.orderAt("picked_up", { items });

  expect(await dataOf(laundry.customer.get(linkOf({ order_link })))).toMatchObject({
    lines: [{ name: "Kandura", quantity: 2, amount: 31, note: "Ink on the cuff" }],
    total_amount: 31,
    total_is_estimate: false,
  });
});

test("bad weights, counts and discounts are refused with the reason, and change nothing", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("picked_up");
  const weight = "Please enter a weight above 0 and up to 500 kg, to the gram";
  const shirt = { id: "item:shirt", quantity: 1 };

  for (const [item, discount, field, error] of [
    [{ id: "wash-fold", grams: -1000 }, null, "items.0.grams", weight],
    [{ id: "wash-fold", grams: 500_001 }, null, "items.0.grams", weight],
    [{ id: "wash-fold", quantity: 6 }, null, "items.0.grams", "priced by weight"],
    [{ ...shirt, quantity: 1.5 }, null, "items.0.quantity", "Shirt is priced by the piece"],
    [{ ...shirt, quantity: 1000 }, null, "items.0.quantity", "999"],
    [{ id: "item:cape", quantity: 1 }, null, "items.0.id", "not on the price list"],
    [{ name: "Rug", priceFils: 10_000_000, quantity: 999 }, null, "items", "more than one order can hold"],
    [shirt, { amountFils: 1001, reason: "Regular" }, "discount.amountFils", "cannot be more than AED 10.00"],
    [shirt, { amountFils: 100, reason: " " }, "discount.reason", "Please give a reason"],
  ]) {
    const answer = await laundry.owner.post(`/api/orders/${order.id}/actions`, {
      action: "itemise",
      items: [item],
      discount,
    });
    expect(answer).toMatchObject({ status: 400, field, error: expect.stringContaining(error) });
  }
  expect(await laundry.read(order)).toEqual(order);
});

test.each(["confirmed", "delivered"])("an order that is %s cannot be itemised", async (status) => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt(status);
  await expect(laundry.act(order, { action: "itemise", items: [] })).rejects.toThrow(/^409/);
});
