import { sumOf } from "@hamper/domain/sum-of";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readBackup } from "./edge/backups/read-backup.ts";
import { rowsOf } from "./platform/database/rows-of.ts";
import { dataOf } from "./testing/client.ts";
import { backupFile, oldData, oldOrder, oldOrders } from "./testing/format-1/fixture.ts";
import { openFormat1 } from "./testing/format-1/open.ts";
import { upgradeFaults } from "./testing/format-1/upgrade-faults.ts";

async function oldRows(table) {
  const rows = [];
  for await (const entry of (await readBackup(backupFile)).entries)
    if (entry.table === table) rows.push(entry.row);
  return rows;
}

describe.each(["in place", "by restore"])("format 1's money, opened %s", (way) => {
  let laundry: Awaited<ReturnType<typeof openFormat1>>;
  beforeAll(async () => {
    laundry = await openFormat1(way);
  });
  afterAll(() => laundry?.close());

  const journal = (as = "owner") => dataOf(laundry.as(as).get("/api/journal?limit=1000"));
  const linesOf = (rows, { id }) => rows.filter(({ orders }) => orders[0].id === id);

  test("every order, document and payment is brought forward once", async () => {
    expect(await upgradeFaults(laundry.installation.db)).toEqual([]);
  });

  test.each(["orders", "legs", "order_events", "invoices", "payments"])(
    "nothing that was stored in %s has changed, not even a version or a time",
    async (table) => {
      const old = await oldRows(table);
      const columns = Object.keys(old[0]).filter(
        (name) => name !== "order_id" || !/invoices|payments/.test(table),
      );
      const [name, listed] = [sql.identifier(table), sql.raw(columns.map((column) => `"${column}"`).join())];

      const changed = await rowsOf(
        laundry.installation.db,
        sql`select ${listed} from jsonb_populate_recordset(null::${name}, ${JSON.stringify(old)}::text::jsonb)
          except select ${listed} from ${name}`,
      );

      expect([...changed]).toEqual([]);
      expect(await laundry.installation.db.$count(sql`${name}`)).toBe(old.length);
    },
  );

  test("the past is in the journal as it would have been written then", async () => {
    const rows = await journal();
    const entries = (name) =>
      linesOf(rows, oldOrder(name))
        .toSorted((a, b) => a.kind.localeCompare(b.kind) || a.id - b.id)
        .map(({ kind, account, debitFils, creditFils }) => `${kind}: ${account} ${debitFils - creditFils}`);

    // AED 85.90 with a tip of 6.90, paid by card. Then 12 were given back.
    expect(entries("card refunded")).toEqual([
      "credit_note: sales_credits 1143",
      "credit_note: vat 57",
      "credit_note: receivables -1200",
      "payment: online_card 8590",
      "payment: receivables -8590",
      "refund: receivables 1200",
      "refund: online_card -1200",
      "tax_invoice: receivables 8590",
      "tax_invoice: sales -7524",
      "tax_invoice: vat -376",
      "tax_invoice: tips -690",
    ]);
    expect(entries("new")).toEqual([]);
  });

  test("each order's receivables are its documents less its payments, and a finished one's are its balance", async () => {
    const rows = [...(await journal()), ...(await journal("other owner"))];

    expect(sumOf(rows, ({ debitFils }) => debitFils)).toBe(sumOf(rows, ({ creditFils }) => creditFils));
    for (const order of oldOrders) {
      const { invoices } = oldData(order.as, `/api/orders/${order.id}/statement`);
      const invoiced = sumOf(invoices, ({ kind, totalFils }) =>
        kind === "credit_note" ? -totalFils : totalFils,
      );
      const lines = linesOf(rows, order).filter(({ account }) => account === "receivables");
      const owed = sumOf(lines, ({ debitFils, creditFils }) => debitFils - creditFils);

      expect(owed, order.ref_no).toBe(invoiced - Math.round(order.amount_paid * 100));
      if (["pending_confirmation", "delivered", "completed", "cancelled"].includes(order.stage))
        expect(owed, order.ref_no).toBe(Math.round(order.balance_due * 100));
    }
  });
});
