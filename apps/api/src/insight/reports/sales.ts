import { netFilsOf } from "@hamper/domain/invoices/invoice";
import { signedFils } from "@hamper/domain/invoices/invoice-view";
import { toAed } from "@hamper/domain/money/fils";
import type { Sales } from "@hamper/domain/reports/reports";
import { sumOf } from "@hamper/domain/sum-of";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { count, eq, sum } from "drizzle-orm";
import type { IssuedInvoice } from "../../money/invoices/find-invoices.ts";
import { listInvoices } from "../../money/invoices/list-invoices.ts";
import { invoices } from "../../money/invoices/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { inSpans } from "../../platform/database/in-spans.ts";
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
  Advance: (sale) => (sale.advance ? "yes" : ""),
};

export async function salesTotals(db: Database, partnerId: string, period: Period): Promise<Sales> {
  const { kind, issuedAt } = invoices;
  const sums = await inSpans(
    db,
    { where: eq(invoices.partnerId, partnerId), instant: issuedAt, period },
    (span) =>
      db
        .select({
          kind,
          totalFils: sum(invoices.totalFils).mapWith(Number),
          tipFils: sum(invoices.tipFils).mapWith(Number),
          vatFils: sum(invoices.vatFils).mapWith(Number),
          documents: count(),
        })
        .from(invoices)
        .where(span)
        .groupBy(kind),
  );
  const total = (part: "totalFils" | "tipFils" | "vatFils"): number =>
    sumOf(sums, (row) => signedFils(row.kind, row[part]));
  const amounts = { totalFils: total("totalFils"), tipFils: total("tipFils"), vatFils: total("vatFils") };
  return { ...amounts, netFils: netFilsOf(amounts), documents: sumOf(sums, ({ documents }) => documents) };
}

/** Every document of the period in the order of issue, a batch at a time. */
export async function* salesBatches(
  db: Database,
  partnerId: string,
  period: Period,
): AsyncGenerator<IssuedInvoice[]> {
  let cursor: number | undefined;
  do {
    const batch = await listInvoices(
      db,
      { partner: { id: partnerId } },
      { ...period, limit: batchSize, cursor },
      "asc",
    );
    yield batch;
    cursor = batch[batchSize - 1]?.id;
  } while (cursor !== undefined);
}

function signed({ kind }: IssuedInvoice, fils: number): number {
  return toAed(signedFils(kind, fils));
}
