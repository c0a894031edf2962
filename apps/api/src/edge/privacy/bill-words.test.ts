import { expect, test } from "vitest";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

test("every word typed into a bill is exported and then erased, and its amounts stay", async () => {
  const laundry = await billingLaundry({});
  const order = await laundry.orderAt("quote_required");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000, note: "For Zephyrine's wedding" });
  await laundry.act(order, "accept_quote");
  await laundry.act(order, {
    action: "edit",
    selectedServices: [{ id: "wash-fold" }, { id: "zephyrine-veil", name: "Zephyrine's veil" }],
    addedServices: [{ id: "zephyrine-veil", onTop: false }],
  });
  await dataOf(laundry.pay(order, 25_000));
  await laundry.moveTo(order, "picked_up");
  await laundry.act(order, {
    action: "itemise",
    items: [{ name: "Zephyrine's bear", priceFils: 1500, quantity: 2, note: "Zephyrine spilt tea" }],
    discount: { amountFils: 500, reason: "Zephyrine's birthday" },
    addedServices: [{ id: "", onTop: true }],
  });
  const { lines } = await laundry.moveTo(order, "delivered");
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));

  const { text } = await laundry.owner.get(`/api/privacy/${id}/export.json`);
  for (const words of ["'s wedding", "'s veil", "'s bear", " spilt tea", "'s birthday"])
    expect(text).toContain(`Zephyrine${words}`);
  expect(await tablesInBackupWith(laundry.app, laundry.owner, "Zephyrine")).toContain("invoices");

  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));

  expect(await tablesInBackupWith(laundry.app, laundry.owner, "ephyrine")).toEqual([]);
  expect((await laundry.read(order)).lines.map(({ amount }) => amount)).toEqual([250, 30, -5]);
  expect(lines.map(({ amount }) => amount)).toEqual([250, 30, -5]);
});

test("the notes of a customer's own count are exported and erased, from their series too", async () => {
  const laundry = await billingLaundry({});
  const items = [{ id: "item:shirt", quantity: 3, note: "Zephyrine's school shirts" }];
  const order = await laundry.book({ items, frequency: "weekly" }, laundry.integrator);
  await laundry.moveTo(order, "delivered");
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));
  expect((await laundry.owner.get(`/api/privacy/${id}/export.json`)).text).toContain("school shirts");

  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));

  expect(await tablesInBackupWith(laundry.app, laundry.owner, "ephyrine")).toEqual([]);
  expect((await laundry.read(order)).lines[0]).toMatchObject({ name: "Shirt", quantity: 3, amount: 30 });
});
