import { toFils } from "@hamper/domain/money/fils";
import { sumOf } from "@hamper/domain/sum-of";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { csvOf, invoiceCompany } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";

test("sales count by Dubai day, less credit notes, and the CSV opens right in a spreadsheet", async () => {
  const laundry = await billingLaundry();
  const january = await laundry.orderAt("delivered");
  const company = { name: "=1+1", trn: "100987654300003" };
  const order = await laundry.orderAt("ready", { flow: "five-step", tip: 10, customerDetails: { company } });

  laundry.clock.set("2027-01-31T20:30Z");
  await laundry.moveTo(order, "delivered");
  await laundry.pay(january, 6900);
  await laundry.refund(january, 2000);

  const february = "from=2027-02-01&to=2027-02-28";
  expect((await laundry.owner.get(`/api/reports/sales?${february}`)).data).toEqual({
    netFils: 5620,
    vatFils: 280,
    tipFils: 690,
    totalFils: 6590,
    documents: 2,
  });
  expect((await laundry.owner.get(`/api/reports/sales.csv?${february}`)).text.split("\r\n").slice(1)).toEqual(
    [
      `2027-02-01,INV-000002,tax_invoice,,${order.ref_no},"'=1+1",100-987-654-300-003,75.24,3.76,6.9,85.9,`,
      `2027-02-01,CN-000001,credit_note,INV-000001,${january.ref_no},,,-19.04,-0.96,0,-20,`,
      "",
    ],
  );
  expect((await (await billingLaundry()).owner.get(`/api/reports/sales?${february}`)).data.documents).toBe(0);
  expect((await laundry.owner.get("/api/reports/sales?from=2027-02-02&to=2027-02-01")).status).toBe(400);
});

test("advances and documents over several orders or none are sales, which agree with the books to the fils", async () => {
  const laundry = await billingLaundry();
  const { owner } = laundry;
  const ahead = await laundry.orderAt("ready", { flow: "five-step", tip: 10 });
  const pair = [await laundry.orderAt("ready"), await laundry.orderAt("ready")];
  await laundry.pay(ahead, 3333);
  laundry.clock.set("2027-02-01 09:00");
  await laundry.moveTo(ahead, "delivered");
  await invoiceCompany(laundry, pair);
  laundry.clock.set("2027-02-20 09:00");
  await invoiceCompany(laundry, [], 10_001);
  await laundry.credit(ahead, 777);

  const both = "from=2027-01-01&to=2027-02-28";
  expect(await csvOf(owner, `/api/reports/sales.csv?${both}`)).toMatchObject([
    { Date: "2027-01-11", Order: ahead.ref_no, "Total (AED)": 33.33, Advance: "yes" },
    { Date: "2027-02-01", Order: ahead.ref_no, "Total (AED)": 52.57, Advance: null },
    { Order: `${pair[0].ref_no}; ${pair[1].ref_no}`, Company: "Palm Hotel", "Total (AED)": 138 },
    { Order: null, "Total (AED)": 100.01 },
    { Kind: "credit_note", "Total (AED)": -7.77 },
  ]);

  for (const [period, totalFils] of [
    ["from=2027-01-01&to=2027-01-31", 3333],
    ["from=2027-02-01&to=2027-02-28", 28_281],
    [both, 31_614],
  ]) {
    const { documents, ...sales } = await dataOf(owner.get(`/api/reports/sales?${period}`));
    const { accounts } = await dataOf(owner.get(`/api/trial-balance?${period}`));
    const credited = (...names) =>
      sumOf(accounts, (row) => (names.includes(row.account) ? row.creditFils - row.debitFils : 0));
    const listed = await dataOf(owner.get(`/api/invoices?${period}`));
    const rows = await csvOf(owner, `/api/reports/sales.csv?${period}`);

    expect(sales).toEqual({
      netFils: credited("sales", "sales_credits"),
      vatFils: credited("vat"),
      tipFils: credited("tips"),
      totalFils,
    });
    expect([listed.length, rows.length]).toEqual([documents, documents]);
    expect(sumOf(listed, (row) => row.netFils)).toBe(sales.netFils);
    expect(sumOf(rows, (row) => toFils(row["VAT (AED)"]))).toBe(sales.vatFils);
  }
});
