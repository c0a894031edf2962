import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

const palm = { name: "Palm Hotel", trn: "100999888700003" };
const edit = (customerDetails) => ({ action: "edit", customerDetails, was: {} });

/** Oldest first: each document's number, total, VAT and whom it names. */
async function documents({ integrator }) {
  const listed = (await dataOf(integrator.get("/api/invoices"))).reverse();
  const whole = await Promise.all(
    listed.map(({ number }) => dataOf(integrator.get(`/api/invoices/${number}`))),
  );
  return whole.map(({ number, totalFils, vatFils, company }) =>
    [number, totalFils, vatFils, company?.name, company?.trn].filter(Boolean).join(" "),
  );
}

async function balances({ integrator }) {
  const { accounts } = await dataOf(integrator.get("/api/trial-balance"));
  const of = (...names) =>
    accounts.filter(({ account }) => names.includes(account)).reduce((sum, row) => sum + row.closingFils, 0);
  return [
    of("receivables"),
    of("vat"),
    of("sales", "sales_credits"),
    of(...accounts.map(({ account }) => account)),
  ];
}

test("a company added to a completed order, then corrected, gets a credit note and a new invoice each time", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  await dataOf(laundry.pay(order, 6900));
  const before = await balances(laundry);

  await laundry.act(order, edit({ company: { name: "Palm Hotle" } }));
  await laundry.act(order, edit({ company: palm }));
  await laundry.act(order, edit({ company: palm }));
  const after = await laundry.act(order, edit({ firstName: "Sami" }));

  expect(await documents(laundry)).toEqual([
    "INV-000001 6900 329",
    "CN-000001 -6900 -329",
    "INV-000002 6900 329 Palm Hotle",
    "CN-000002 -6900 -329 Palm Hotle",
    "INV-000003 6900 329 Palm Hotel 100999888700003",
  ]);
  expect(after).toMatchObject({ stage: "completed", balance_due: 0 });
  expect([before, await balances(laundry)]).toEqual(Array(2).fill([0, -329, -6571, 0]));
});

test.each([
  ["an advance", (laundry, order) => dataOf(laundry.pay(order, 2000))],
  [
    "an advance, the rest and a credit",
    async (laundry, order) => {
      await dataOf(laundry.pay(order, 2000));
      await laundry.moveTo(order, "delivered");
      await dataOf(laundry.credit(order, 1000));
    },
  ],
])("after %s, the books stand as they did under the new name", async (_, arrange) => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("ready");
  await arrange(laundry, order);
  const before = await balances(laundry);

  await laundry.act(order, edit({ company: palm }));

  expect((await documents(laundry)).filter((one) => /^INV.*Palm Hotel/.test(one))).toHaveLength(1);
  expect(await balances(laundry)).toEqual(before);
});

test("a supply from before the laundry registered gains no VAT, and an order with no invoice gets none", async () => {
  const laundry = await billingLaundry({});
  const [order, open] = [await laundry.orderAt("delivered"), await laundry.orderAt("ready")];
  await dataOf(laundry.owner.patch("/api/settings", { trn: "100123456700003", invoiceAddress: "Shop 4" }));

  for (const one of [order, open]) await laundry.act(one, edit({ company: { name: "Palm Hotel" } }));

  expect(await documents(laundry)).toEqual([
    "RCT-000001 6900",
    "CN-000001 -6900",
    "RCT-000002 6900 Palm Hotel",
  ]);
});

test("nothing else of a completed order can be edited, nor anything of an erased one", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("completed");
  const send = async (body) => (await laundry.owner.post(`/api/orders/${order.id}/actions`, body)).code;
  expect(await send({ ...edit({ company: palm }), priority: "urgent" })).toBe("status_conflict");

  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));
  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));

  expect(await send(edit({ phoneNumber: "0501234567", company: palm }))).toBe("status_conflict");
  expect(await documents(laundry)).toEqual(["INV-000001 6900 329"]);
});
