import { type InvoiceKind, invoiceKinds, invoiceNumber } from "@hamper/domain/invoices/invoice";
import type { DocumentSeries, LastSerials } from "@hamper/domain/invoices/numbering";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, min } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { continueAfter, lastSerial, lockNumbering, outsideSerial } from "../invoices/numbering.ts";
import { invoices } from "../invoices/tables.ts";

export async function documentNumbers(db: Database, partnerId: string): Promise<DocumentSeries[]> {
  const series: DocumentSeries[] = [];
  for (const kind of invoiceKinds) {
    const last = await lastSerial(db, partnerId, kind);
    const firstNumber = await firstIssued(db, partnerId, kind);
    series.push({ kind, lastSerial: last, nextNumber: invoiceNumber(kind, last + 1), firstNumber });
  }
  return series;
}

/** All or none. Under the lock, a document that is being issued either comes first and fixes its series, or follows on. */
export function continueNumbers(db: Database, partnerId: string, lastSerials: LastSerials): Promise<void> {
  return db.transaction(async (tx) => {
    await lockNumbering(tx, partnerId);
    for (const [index, { kind, serial }] of lastSerials.entries()) {
      if (serial === (await outsideSerial(tx, partnerId, kind))) continue;
      const number = await firstIssued(tx, partnerId, kind);
      if (number)
        throw new Refusal("conflict", m.switch_numbers_begun({ number }), `lastSerials.${index}.serial`);
      await continueAfter(tx, partnerId, kind, serial);
    }
  });
}

async function firstIssued(db: Database, partnerId: string, kind: InvoiceKind): Promise<string | null> {
  const [first] = await db
    .select({ serial: min(invoices.serial) })
    .from(invoices)
    .where(and(eq(invoices.partnerId, partnerId), eq(invoices.kind, kind)));
  return first?.serial ? invoiceNumber(kind, first.serial) : null;
}
