import type { InvoiceKind } from "@hamper/domain/invoices/invoice";
import { and, eq, max, type SQLWrapper, sql } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { outsideSerials } from "./numbering-tables.ts";
import { invoices } from "./tables.ts";

/** A sequence would skip a number at every rollback, so a partner's documents take turns instead. */
export function lockNumbering(tx: Database, partnerId: string): Promise<void> {
  return lockUntilCommit(tx, `invoices of ${partnerId}`);
}

/** The last serial that is known to be taken, or 0. */
export async function lastSerial(db: Database, partnerId: string, kind: InvoiceKind): Promise<number> {
  const outside = selectOutside(db, partnerId, kind);
  const { last } = await db
    .select({ last: sql<number>`greatest(${max(invoices.serial)}, ${outside}, 0)` })
    .from(invoices)
    .where(and(eq(invoices.partnerId, partnerId), eq(invoices.kind, kind)))
    .then(onlyRow);
  return last;
}

/** The last serial that was issued outside our records, or 0. */
export async function outsideSerial(db: Database, partnerId: string, kind: InvoiceKind): Promise<number> {
  const [row] = await selectOutside(db, partnerId, kind);
  return row?.serial ?? 0;
}

/** Numbering goes on after this serial, unless ours have passed it. The caller holds the numbering's lock. */
export async function continueAfter(
  tx: Database,
  partnerId: string,
  kind: InvoiceKind,
  serial: number,
): Promise<void> {
  await tx
    .insert(outsideSerials)
    .values({ partnerId, kind, serial })
    .onConflictDoUpdate({ target: [outsideSerials.partnerId, outsideSerials.kind], set: { serial } });
  await announce(tx, { partnerId, topic: "books" });
}

function selectOutside(
  db: Database,
  partnerId: string,
  kind: InvoiceKind,
): SQLWrapper & PromiseLike<{ serial: number }[]> {
  return db
    .select({ serial: outsideSerials.serial })
    .from(outsideSerials)
    .where(and(eq(outsideSerials.partnerId, partnerId), eq(outsideSerials.kind, kind)));
}
