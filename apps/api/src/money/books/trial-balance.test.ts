import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { csvOf, invoiceCompany } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";

const trialBalance = ({ integrator }, query = "") => dataOf(integrator.get(`/api/trial-balance?${query}`));

/** Each account that has anything in it, as opening, debits, credits and closing. */
async function figures(laundry, query) {
  const rows = (await trialBalance(laundry, query)).accounts.map(({ account, ...fils }) => [
    account,
    Object.values(fils),
  ]);
  return Object.fromEntries(rows.filter(([, amounts]) => amounts.some(Boolean)));
}

test("what came before a period opens it, and what came after is left out", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  for (const [at, fils] of [
    ["2027-01-31T19:59Z", 1000],
    ["2027-01-31T20:00Z", 2000],
    ["2027-02-14T19:59Z", 1],
    ["2027-02-14T20:00Z", 20],
    ["2027-02-20T19:59Z", 300],
    ["2027-02-20T20:00Z", 400],
  ]) {
    laundry.clock.set(at);
    await dataOf(laundry.pay(order, fils));
  }
  const period = "from=2027-02-01&to=2027-02-20";

  expect(await figures(laundry, period)).toEqual({
    cash: [1000, 2321, 0, 3321],
    receivables: [5900, 0, 2321, 3579],
    vat: [-329, 0, 0, -329],
    sales: [-6571, 0, 0, -6571],
  });
  expect((await figures(laundry)).cash).toEqual([0, 3721, 0, 3721]);
  expect((await figures(laundry, "from=2999-12-31&to=2999-12-31")).cash).toEqual([3721, 0, 0, 3721]);
  expect(await figures(laundry, "from=1900-01-01&to=2027-01-10")).toEqual({});
  expect(await figures(await billingLaundry())).toEqual({});
  expect((await trialBalance(laundry, period)).owed).toBeNull();

  const rows = (await csvOf(laundry.owner, `/api/reports/trial-balance.csv?${period}`)).map(Object.values);
  expect(rows).toContainEqual(["receivables", 59, 0, 0, 23.21, 35.79, 0]);
  expect(rows).toContainEqual(["sales", 0, 65.71, 0, 0, 0, 65.71]);
});

test("receivables are what is unpaid, less refunds due, plus what orders in progress were invoiced", async () => {
  const laundry = await billingLaundry();
  await laundry.pay(await laundry.orderAt("delivered"), 900);
  await laundry.pay(await laundry.orderAt("delivered"), 6900);
  await laundry.pay(await laundry.orderAt("confirmed"), 2100);
  const cancelled = await laundry.orderAt("confirmed");
  await laundry.pay(cancelled, 5000);
  await laundry.moveTo(cancelled, "cancelled");
  await invoiceCompany(laundry, [await laundry.orderAt("ready")]);

  expect((await trialBalance(laundry)).owed).toEqual({
    unpaidFils: 6000,
    refundsDueFils: 5000,
    inProgressFils: 6900,
  });
  expect((await figures(laundry)).receivables.at(-1)).toBe(7900);
});

test("sums pass 32 bits", async () => {
  const laundry = await billingLaundry();
  for (let count = 0; count < 3; count += 1) await invoiceCompany(laundry, [], 2_100_000_000);

  expect((await figures(laundry)).receivables).toEqual([0, 6_300_000_000, 0, 6_300_000_000]);
  expect((await laundry.owner.get("/api/reports/sales?from=2027-01-01&to=2027-01-31")).data).toMatchObject({
    netFils: 6_000_000_000,
    totalFils: 6_300_000_000,
  });
});
