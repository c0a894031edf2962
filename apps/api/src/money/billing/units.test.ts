import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { pagesOf } from "../../testing/invoices.ts";
import { carpet, mixedPrices, shirts } from "../../testing/prices.ts";

const items = [carpet, { id: "item:socks", quantity: 2 }, { id: "item:curtain", quantity: 2.35 }, shirts(3)];

async function measuringLaundry() {
  const laundry = await billingLaundry();
  await dataOf(laundry.owner.patch("/api/settings", { priceList: mixedPrices }));
  return laundry;
}

test("7.5 m² at 12.00 is 90.00 on the bill, the export, the invoice and its PDF", async () => {
  const laundry = await measuringLaundry();
  const order = await laundry.orderAt("delivered", { items });
  const { number, url, pdfUrl } = (await laundry.statement(order)).invoices[0];

  expect(order.total_amount).toBe(169.08);
  expect(order.lines).toMatchObject([
    {
      id: "item:carpet",
      name: "Carpet",
      service: { id: "duvets-bulky" },
      quantity: 7.5,
      unit: "m2",
      unit_price: 12,
      amount: 90,
    },
    { quantity: 2, unit: "pair", amount: 6 },
    { quantity: 2.35, unit: "metre", amount: 43.08 },
    { quantity: 3, unit: "piece", amount: 30 },
  ]);
  expect((await laundry.owner.get("/api/orders/export.csv")).text).toMatch(
    /Carpet \(.+\), 7\.5 m²; Socks \(Clean & Iron\), 2 pairs; Curtain \(.+\), 2\.35 m; Shirt \(Clean & Iron\) × 3/,
  );
  expect((await dataOf(laundry.owner.get(`/api/invoices/${number}`))).lines[0]).toMatchObject({
    ...{ id: "item:carpet", quantity: 7.5, unit: "m2" },
    ...{ unitPriceFils: 1200, amountFils: 9000 },
  });
  // `pagesOf` reads "²" as "2".
  const figures = /7\.5 m[²2].*12\.00\/m[²2].*90\.00.*2 pairs.*3\.00\/pair.*2\.35 m.*18\.33\/m.*43\.08/s;
  expect((await laundry.customer.get(url)).text).toMatch(figures);
  expect((await pagesOf((await laundry.customer.get(pdfUrl)).pdf))[0]).toMatch(figures);
});

test.each([
  [shirts(1.5), "Shirt is priced by the piece, so its quantity must be a whole number"],
  [
    { id: "item:socks", quantity: 0.5 },
    "Socks is priced by the pair, so its quantity must be a whole number",
  ],
  [{ id: "item:towels", grams: 2500 }, "Towels is priced by measure (kg). Please give that as its quantity"],
  [
    { ...carpet, quantity: 7.5001 },
    "Please enter a quantity above 0 and up to 999, with at most three decimals",
  ],
])("%j is refused", async (item, error) => {
  const laundry = await measuringLaundry();
  const order = await laundry.orderAt("picked_up");

  const answer = await laundry.owner.post(`/api/orders/${order.id}/actions`, {
    action: "itemise",
    items: [item],
  });

  expect(answer).toMatchObject({ status: 400, field: "items.0.quantity", error });
  expect(await laundry.read(order)).toEqual(order);
});

test("a counted line keeps its unit with its price, when the list changes both", async () => {
  const laundry = await measuringLaundry();
  const order = await laundry.orderAt("picked_up", { items: [carpet, shirts(2)] });
  const [shirt, rug] = mixedPrices;
  const priceList = [
    { ...shirt, unit: "kg", priceFils: 3000 },
    { ...rug, unit: "piece", priceFils: 15_000 },
  ];
  await dataOf(laundry.owner.patch("/api/settings", { priceList }));

  const { lines } = await laundry.act(order, {
    action: "itemise",
    items: [{ ...carpet, quantity: 8.25 }, shirts(2)],
  });

  expect(lines).toMatchObject([
    { unit: "m2", amount: 99 },
    { unit: "piece", amount: 20 },
  ]);
  expect((await laundry.history(order)).findLast(({ event }) => event === "itemise").changes).toMatchObject([
    {
      field: "quantity",
      of: { name: "Carpet", unit: "m2", service: { id: "duvets-bulky" } },
      from: "7.5",
      to: "8.25",
    },
  ]);
});
