import { sumOf } from "@hamper/domain/sum-of";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { csvOf, invoiceCompany, pagesOf } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";
import { journalLines } from "./tables.ts";

const brief = (rows) =>
  rows.map(({ account, debitFils, creditFils }) => `${account} ${debitFils - creditFils}`);

/** A sale with a tip, paid in cash the next day; then a refund with its credit note, and another order's sale. */
async function laundryWithBooks() {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered", { flow: "five-step", tip: 10 });
  const other = await laundry.orderAt("ready");
  laundry.clock.set("2027-01-11T20:00Z");
  await laundry.pay(order, 8590);
  laundry.clock.set("2027-01-13 09:00");
  await laundry.refund(order, 2100);
  await laundry.moveTo(other, "delivered");
  const journal = (query) => dataOf(laundry.integrator.get(`/api/journal?${query}`));
  return { ...laundry, order, other, journal };
}

test("the journal is narrowed by Dubai day, account, order or document, and names nobody to a key", async () => {
  const { journal, order, other } = await laundryWithBooks();

  expect(await journal("from=2027-01-12&to=2027-01-12")).toMatchObject([
    { account: "cash", debitFils: 8590, creditFils: 0, kind: "payment", date: "2027-01-12" },
    { account: "receivables", debitFils: 0, creditFils: 8590, orders: [{ reference: order.ref_no }] },
  ]);
  expect(brief(await journal("account=cash"))).toEqual(["cash -2100", "cash 8590"]);
  expect(brief(await journal(`q=${other.ref_no}`))).toEqual(["receivables 6900", "sales -6571", "vat -329"]);
  expect(await journal(`q=${order.ref_no}`)).toHaveLength(11);
  expect(brief(await journal("q=CN-000001"))).toEqual(["sales_credits 2000", "vat 100", "receivables -2100"]);
  expect(await journal("q=nothing")).toEqual([]);
  expect(JSON.stringify(await journal(""))).not.toMatch(/Sam|Owner/);
});

test("at any limit every line comes once, and every page balances, even if entries' ids interleave", async () => {
  const { integrator, journal, installation, id } = await laundryWithBooks();
  // As when several transactions write in one moment.
  await installation.db
    .update(journalLines)
    .set({ id: sql`1e12 * (1 + ${journalLines.id} % 3) + ${journalLines.id}` })
    .where(eq(journalLines.partnerId, id));
  const all = await journal("");
  expect(all).toHaveLength(14);

  for (const limit of [1, 2, 4, 5, 6, 13, 14]) {
    const pages = await pagesOf(integrator, `/api/journal?limit=${limit}`);
    expect(pages.flat()).toEqual(all);
    for (const page of pages) {
      expect(sumOf(page, (row) => row.debitFils - row.creditFils)).toBe(0);
      expect(page.length).toBeGreaterThan(0);
      if (page.length > limit) expect(new Set(page.map((row) => row.entryId)).size).toBe(1);
    }
  }
  expect((await pagesOf(integrator, "/api/journal?account=vat&limit=2")).map((page) => page.length)).toEqual([
    2, 1,
  ]);
});

test("the office reads whole entries with their people, whatever number of orders they cover", async () => {
  const laundry = await billingLaundry();
  const orders = [
    await laundry.orderAt("ready"),
    await laundry.orderAt("ready"),
    await laundry.orderAt("ready"),
  ];
  await laundry.pay(orders[0], 2100);
  await invoiceCompany(laundry, orders.slice(1));
  await invoiceCompany(laundry, [], 10_500);
  const entries = (query) => dataOf(laundry.owner.get(`/api/reports/journal?${query}`));

  expect(await entries("")).toMatchObject([
    { kind: "payment", method: "cash", customer: "Sam", takenBy: "Owner" },
    { invoiceNumber: "INV-000003", customer: "Palm Hotel", orders: [] },
    { invoiceNumber: "INV-000002", orders: orders.slice(1).map(({ id }) => ({ id })) },
    { invoiceNumber: "INV-000001", advance: true, customer: "Sam" },
  ]);
  expect((await entries("account=cash")).map(({ lines }) => brief(lines))).toEqual([
    ["cash 2100", "receivables -2100"],
  ]);
});

test("the CSV runs oldest first, with amounts as numbers, past one batch", async () => {
  const laundry = await laundryWithBooks();
  const { owner, order } = laundry;
  laundry.clock.advance({ hours: 1 });
  for (let count = 0; count < 170; count += 1) await invoiceCompany(laundry, [], 105);

  const rows = await csvOf(owner, "/api/reports/journal.csv");
  expect(rows).toHaveLength(14 + 170 * 3);
  expect(new Set(rows.map((row) => `${row.Entry} ${row.Account}`)).size).toBe(rows.length);
  expect(rows[0]).toMatchObject({
    Date: "2027-01-11",
    Time: "08:00",
    Document: "INV-000001",
    "Debit (AED)": 85.9,
  });
  expect(await csvOf(owner, "/api/reports/journal.csv?account=cash")).toMatchObject([
    { Kind: "payment", Order: order.ref_no, "Debit (AED)": 85.9, "Credit (AED)": 0, "Taken by": "Owner" },
    { Kind: "refund", "Debit (AED)": 0, "Credit (AED)": 21 },
  ]);
});
