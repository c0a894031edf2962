import { netFilsOf } from "@hamper/domain/invoices/invoice";
import { toAed } from "@hamper/domain/money/fils";
import type { Sales } from "@hamper/domain/reports/reports";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { and, type Column, count, eq, gt, type SQL, sql } from "drizzle-orm";
import { findInvoices, type IssuedInvoice } from "../../money/invoices/find-invoices.ts";
import { invoices } from "../../money/invoices/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";
import type { Columns } from "../../platform/http/send-csv.ts";

/** On the embedded database, every request waits for the batch in hand. */
const batchSize = 200;

/** Programs read these headings, so they are never translated, and new ones go last. */
export const salesColumns: Columns<IssuedInvoice> = {
  Date: (sale) => dubaiDate(sale.issuedAt),
  Number: (sale) => sale.number,
  Kind: (sale) => sale.kind,
  Corrects: (sale) => sale.corrects?.number ?? "",
  Order: (sale) => sale.shares.map(({ reference }) => reference).join("; "),
  Company: (sale) => sale.company?.name ?? "",
  // In groups, or a spreadsheet shows the fifteen digits as 1E+14.
  "Company TRN": (sale) => sale.company?.trn.replace(/\d{3}(?=\d)/g, "$&-") ?? "",
  "Net (AED)": (sale) => signed(sale, netFilsOf(sale)),
  "VAT (AED)": (sale) => signed(sale, sale.vatFils),
  "Tip (AED)": (sale) => signed(sale, sale.tipFils),
  "Total (AED)": (sale) => signed(sale, sale.totalFils),
};

export async function salesTotals(db: Database, partnerId: string, period: Period): Promise<Sales> {
  const sum = (fils: Column): SQL<number> =>
    sql`coalesce(sum(case when ${invoices.kind} = 'credit_note' then -${fils} else ${fils} end), 0)`.mapWith(
      Number,
    );
  const sums = await db
    .select({
      totalFils: sum(invoices.totalFils),
      tipFils: sum(invoices.tipFils),
      vatFils: sum(invoices.vatFils),
      documents: count(),
    })
    .from(invoices)
    .where(issuedIn(partnerId, period))
    .then(onlyRow);
  return { ...sums, netFils: netFilsOf(sums) };
}

/** Every document of the period in the order of issue, a batch at a time. */
export async function* salesBatches(
  db: Database,
  partnerId: string,
  period: Period,
): AsyncGenerator<IssuedInvoice[]> {
  let cursor: number | undefined = 0;
  while (cursor !== undefined) {
    const where: SQL | undefined = and(issuedIn(partnerId, period), gt(invoices.id, cursor));
    const batch: IssuedInvoice[] = await findInvoices(db, { where, limit: batchSize });
    yield batch;
    cursor = batch[batchSize - 1]?.id;
  }
}

function issuedIn(partnerId: string, period: Period): SQL | undefined {
  return and(eq(invoices.partnerId, partnerId), within(invoices.issuedAt, period));
}

function signed({ kind }: IssuedInvoice, fils: number): number {
  return toAed(kind === "credit_note" ? -fils : fils);
}
