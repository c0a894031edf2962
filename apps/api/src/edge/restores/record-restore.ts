import { feedPlacesPerOrder, mostOrdersSince } from "@hamper/domain/backups/restore";
import { sql } from "drizzle-orm";
import { allPartnerIds } from "../../identity/partners/partner.ts";
import { lastSerial } from "../../money/invoices/numbering.ts";
import { orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { continueReferences, highestReference, referenced } from "../references/references.ts";
import { feedEnd, lastLostPlace } from "./feed-end.ts";
import { latestRestoreRow } from "./latest-restore.ts";
import { restores } from "./tables.ts";

/** Before this many migrations, all laundries took their references from the same sequences. */
const ownReferencesSince = 6;

/** Moves references and the change feed past whatever was given out after the backup, and leaves each laundry a notice. */
export async function recordRestore(
  tx: Database,
  backup: { madeAt: string; migrations: number },
  restoredAt: Date,
): Promise<void> {
  const backupMadeAt = new Date(backup.madeAt);
  const jump = mostOrdersSince(backupMadeAt, restoredAt, await busiestDay(tx));

  for (const partnerId of await allPartnerIds(tx)) {
    const among = backup.migrations < ownReferencesSince ? undefined : partnerId;
    const highest = await highestReference(tx, referenced.orders, among);
    const referencesAfter = Math.max(highest, await lastJump(tx, partnerId)) + jump;
    await continueReferences(tx, referenced.orders, partnerId, referencesAfter);
    for (const kind of [referenced.complaints, referenced.supportTickets])
      await continueReferences(tx, kind, partnerId, (await highestReference(tx, kind, among)) + jump);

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

/** Where an earlier restore left a laundry's references, which no order may have reached yet. */
async function lastJump(tx: Database, partnerId: string): Promise<number> {
  return (await latestRestoreRow(tx, partnerId))?.referencesAfter ?? 0;
}
