import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { invoiceCompany, limitedKey, pagesOf } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";

const numbersIn = async (client, query) =>
  (await dataOf(client.get(`/api/invoices?${query}`))).map(({ number }) => number);

test("a credit note is negative in the list and in its lines, so documents add up to sales", async () => {
  const laundry = await billingLaundry();
  const reader = await limitedKey(laundry, ["invoices:read"]);
  const order = await laundry.orderAt("delivered", { flow: "five-step", tip: 10 });
  await laundry.credit(order, 2100);

  expect(await dataOf(reader.get("/api/invoices"))).toMatchObject([
    { number: "CN-000001", corrects: "INV-000001", netFils: -2000, vatFils: -100, totalFils: -2100 },
    {
      ...{ number: "INV-000001", kind: "tax_invoice", date: "2027-01-11", advance: false, companyId: null },
      ...{ netFils: 7524, vatFils: 376, tipFils: 690, totalFils: 8590 },
      orders: [{ id: order.id, reference: order.ref_no, totalFils: 8590 }],
    },
  ]);
  expect(await dataOf(reader.get("/api/invoices/CN-000001"))).toMatchObject({
    supplier: { trn: "100123456700003" },
    lines: [{ amountFils: -2100, vatFils: -100 }],
    orders: [{ totalFils: -2100 }],
  });
  const { lines } = await dataOf(reader.get("/api/invoices/INV-000001"));
  expect(lines.map(({ kind, amountFils, vatFils }) => `${kind} ${amountFils} ${vatFils}`)).toEqual([
    "service 6500 310",
    "service 400 19",
    "delivery_fee 1000 47",
    "tip 690 0",
  ]);
});

test("documents are found by Dubai day, number or order, and a new one shifts no later page", async () => {
  const laundry = await billingLaundry();
  const { integrator } = laundry;
  const [first, second, third] = [
    await laundry.orderAt("delivered"),
    await laundry.orderAt("ready"),
    await laundry.orderAt("ready"),
  ];
  laundry.clock.set("2027-01-11T20:00Z");
  await laundry.credit(first, 100);
  const { payerId } = await invoiceCompany(laundry, [second, third]);

  expect(await numbersIn(integrator, "to=2027-01-11")).toEqual(["INV-000001"]);
  expect(await numbersIn(integrator, "from=2027-01-12")).toEqual(["INV-000002", "CN-000001"]);
  expect(await numbersIn(integrator, `q=${first.ref_no}`)).toEqual(["CN-000001", "INV-000001"]);
  expect(await numbersIn(integrator, `q=${third.ref_no}`)).toEqual(["INV-000002"]);
  expect(await numbersIn(integrator, "q=cn 1")).toEqual(["CN-000001"]);
  expect(await numbersIn(integrator, "q=Sam")).toEqual([]);
  expect((await integrator.get("/api/invoices/INV-000002")).data.companyId).toBe(payerId);
  expect((await pagesOf(integrator, "/api/invoices?limit=1")).map((page) => page.length)).toEqual([1, 1, 1]);

  const { nextCursor } = await integrator.get("/api/invoices?limit=2");
  await laundry.credit(first, 100);
  expect(await numbersIn(integrator, `cursor=${nextCursor}`)).toEqual(["INV-000001"]);
});

test("another laundry's document, a misspelt number and a backward period are refused", async () => {
  const [laundry, rival] = [await billingLaundry(), await billingLaundry()];
  const order = await laundry.orderAt("delivered");
  const statusOf = async ({ integrator }, path) => (await integrator.get(`/api/${path}`)).status;

  expect(await statusOf(laundry, "invoices/INV-000001")).toBe(200);
  expect(await statusOf(rival, "invoices/INV-000001")).toBe(404);
  expect(await numbersIn(rival.integrator, `q=${order.ref_no}`)).toEqual([]);
  expect(await dataOf(rival.integrator.get(`/api/journal?q=${order.ref_no}`))).toEqual([]);
  for (const number of ["1", "INV-1", "INV-000002", "INV-99999999999"])
    expect(await statusOf(laundry, `invoices/${number}`)).toBe(404);
  for (const list of ["invoices", "journal", "trial-balance"])
    expect(await laundry.integrator.get(`/api/${list}?from=2027-02-02&to=2027-02-01`)).toMatchObject({
      status: 400,
      field: "to",
    });
});
