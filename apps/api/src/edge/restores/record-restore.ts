import { feedPlacesPerOrder, mostOrdersSince } from "@hamper/domain/backups/restore";
import { getTableName, max, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { complaints } from "../../care/complaints/tables.ts";
import { supportTickets } from "../../care/support/tables.ts";
import { allPartnerIds } from "../../identity/partners/partner.ts";
import { lastSerial } from "../../money/invoices/numbering.ts";
import { orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { feedEnd, lastLostPlace } from "./feed-end.ts";
import { restores } from "./tables.ts";

/** Moves references and the change feed past whatever was given out after the backup, and leaves each laundry a notice. */
export async function recordRestore(tx: Database, backupMadeAt: Date, restoredAt: Date): Promise<void> {
  const jump = mostOrdersSince(backupMadeAt, restoredAt, await busiestDay(tx));
  const { earlier } = await tx
    .select({ earlier: max(restores.referencesAfter) })
    .from(restores)
    .then(onlyRow);
  const referencesAfter = await jumpAhead(tx, orders.number, jump, earlier ?? 0);
  for (const quoted of [complaints.number, supportTickets.number]) await jumpAhead(tx, quoted, jump);

  for (const partnerId of await allPartnerIds(tx)) {
    const end = await feedEnd(tx, partnerId);
    await tx.insert(restores).values({
      ...{ partnerId, backupMadeAt, restoredAt, referencesAfter },
      feedEnd: end,
      feedAfter: Math.max(end, await lastLostPlace(tx, partnerId)) + jump * feedPlacesPerOrder,
      serials: {
        tax_invoice: await lastSerial(tx, partnerId, "tax_invoice"),
        receipt: await lastSerial(tx, partnerId, "receipt"),
        credit_note: await lastSerial(tx, partnerId, "credit_note"),
      },
    });
  }
}

async function busiestDay(tx: Database): Promise<number> {
  const { most } = await rowsOf<{ most: number }>(
    tx,
    sql`select coalesce(max(booked), 0)::int as most from (select count(*) as booked from ${orders} group by created_at::date) days`,
  ).then(onlyRow);
  return most;
}

/** Moves an identity column's sequence on, from where it stands or from `atLeast`, and says where it now is. */
async function jumpAhead(tx: Database, column: PgColumn, jump: number, atLeast = 0): Promise<number> {
  const sequence = sql`pg_get_serial_sequence(${getTableName(column.table)}, ${column.name})`;
  const { reached } = await rowsOf<{ reached: string }>(
    tx,
    sql`select setval(${sequence}, greatest(nextval(${sequence}) - 1, ${atLeast}::bigint) + ${jump}::bigint)::text as reached`,
  ).then(onlyRow);
  return Number(reached);
}
