import type { InvoiceKind } from "@hamper/domain/invoices/invoice";
import { and, eq, max, sql } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { lostSerials } from "./numbering-tables.ts";
import { invoices } from "./tables.ts";

/** A sequence would skip a number at every rollback, so a partner's documents take turns instead. */
export function lockNumbering(tx: Database, partnerId: string): Promise<void> {
  return lockUntilCommit(tx, `invoices of ${partnerId}`);
}

/** The last serial that is known to be taken, or 0. */
export async function lastSerial(db: Database, partnerId: string, kind: InvoiceKind): Promise<number> {
  const lost = db
    .select({ serial: lostSerials.serial })
    .from(lostSerials)
    .where(and(eq(lostSerials.partnerId, partnerId), eq(lostSerials.kind, kind)));
  const { last } = await db
    .select({ last: sql<number>`greatest(${max(invoices.serial)}, ${lost}, 0)` })
    .from(invoices)
    .where(and(eq(invoices.partnerId, partnerId), eq(invoices.kind, kind)))
    .then(onlyRow);
  return last;
}
