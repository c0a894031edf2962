import { mostOrdersSince, type RestoreCheck } from "@hamper/domain/backups/restore";
import { invoiceNumber } from "@hamper/domain/invoices/invoice";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { continueAfter, lockNumbering, outsideSerial } from "../../money/invoices/numbering.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { latestRestoreRow } from "./latest-restore.ts";
import { restores } from "./tables.ts";

/** An owner says which documents were issued after the backup, and numbering goes on from there. It can be said again. */
export function checkRestore(
  { db, now }: Installation,
  caller: Caller,
  { restoreId, lastSerials }: RestoreCheck,
): Promise<void> {
  const partnerId = caller.partner.id;
  return db.transaction(async (tx) => {
    await lockNumbering(tx, partnerId);
    const restore = await latestRestoreRow(tx, partnerId);
    if (restore?.id !== restoreId) throw new Refusal("not_found", m.restore_not_found());

    for (const [index, { kind, serial }] of lastSerials.entries()) {
      const field = `lastSerials.${index}.serial`;
      const inBackup = restore.serials[kind];
      const number = invoiceNumber(kind, inBackup);
      if (serial < inBackup) throw new Refusal("invalid", m.restore_serial_too_low({ number }), field);
      const known = Math.max(inBackup, await outsideSerial(tx, partnerId, kind));
      if (serial - known > mostOrdersSince(restore.backupMadeAt, restore.restoredAt, 0))
        throw new Refusal("invalid", m.restore_serial_too_high(), field);
      await continueAfter(tx, partnerId, kind, serial);
    }
    await tx
      .update(restores)
      .set({ checkedAt: now(), checkedBy: personOf(caller).id })
      .where(eq(restores.id, restoreId));
    await announce(tx, { partnerId, topic: "restore" });
  });
}
