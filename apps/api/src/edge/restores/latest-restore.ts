import type { Restore, RestoredSeries } from "@hamper/domain/backups/restore";
import { fullName } from "@hamper/domain/customers/full-name";
import { type InvoiceKind, invoiceKinds } from "@hamper/domain/invoices/invoice";
import { and, between, desc, eq } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { people } from "../../identity/people/tables.ts";
import { outsideSerial } from "../../money/invoices/numbering.ts";
import { invoices } from "../../money/invoices/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { type RestoreRow, restores } from "./tables.ts";

export async function latestRestoreRow(db: Database, partnerId: string): Promise<RestoreRow | undefined> {
  const [row] = await db
    .select()
    .from(restores)
    .where(eq(restores.partnerId, partnerId))
    .orderBy(desc(restores.feedAfter))
    .limit(1);
  return row;
}

export async function latestRestore(db: Database, { id, settings }: Partner): Promise<Restore | null> {
  const row = await latestRestoreRow(db, id);
  if (!row) return null;
  const { checkedAt, checkedBy } = row;
  const [checker] = checkedBy ? await db.select().from(people).where(eq(people.id, checkedBy)) : [];
  const unused: InvoiceKind = settings.trn ? "receipt" : "tax_invoice";
  const series = await Promise.all(invoiceKinds.map((kind) => seriesOf(db, row, kind)));
  return {
    id: row.id,
    backupMadeAt: row.backupMadeAt.toISOString(),
    restoredAt: row.restoredAt.toISOString(),
    series: series.filter(({ kind, confirmed }) => kind !== unused || confirmed > 0),
    check: checkedAt && checker ? { at: checkedAt.toISOString(), by: fullName(checker) } : null,
  };
}

async function seriesOf(
  db: Database,
  { partnerId, serials }: RestoreRow,
  kind: InvoiceKind,
): Promise<RestoredSeries> {
  const inBackup = serials[kind];
  const confirmed = Math.max(inBackup, await outsideSerial(db, partnerId, kind));
  const again = await db
    .select({ serial: invoices.serial })
    .from(invoices)
    .where(
      and(
        eq(invoices.partnerId, partnerId),
        eq(invoices.kind, kind),
        between(invoices.serial, inBackup + 1, confirmed),
      ),
    )
    .orderBy(invoices.serial);
  return { kind, inBackup, confirmed, usedAgain: again.map(({ serial }) => serial) };
}
