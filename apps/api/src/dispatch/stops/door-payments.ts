import { occasionOf } from "@hamper/domain/invoices/next-invoice";
import { successorOf } from "@hamper/domain/payments/correction";
import type { InPersonPayment } from "@hamper/domain/payments/payment";
import type { Caller } from "../../identity/access/caller.ts";
import { issueInvoicesFor } from "../../money/invoices/issue-invoices.ts";
import type { EntryRow } from "../../money/payments/add-entry.ts";
import { reversePayment } from "../../money/payments/correct-entry.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import { recordPayment } from "../../money/payments/record-payment.ts";
import { reversalKey } from "../../money/payments/repeated-correction.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

/** `caller` is the technician, in whose cash-up the money counts on the day of `at`. */
type DoorPayment = { caller: Caller; order: StoredOrder; at: Date };

/** Money taken at the door is in the technician's pocket, so it is recorded whatever becomes of the tap. */
export async function recordDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, at }: DoorPayment,
  payment: InPersonPayment | undefined,
  key: string,
): Promise<StoredOrder> {
  if (!payment) return order;
  const posting = { kind: "payment", ...payment, alreadyTaken: true, atTheDoor: true } as const;
  return recordPayment(installation, tx, caller, order, { ...posting, key, at });
}

/** The handover's invoice covers money at the door. If the tap led to no handover, the money was paid ahead. */
export async function invoiceDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, at }: DoorPayment,
  beforeTap: StoredOrder,
): Promise<void> {
  if (order.paidFils === beforeTap.paidFils) return;
  const afterTap = await findOrder(tx, order.partnerId, order.id);
  if (occasionOf(beforeTap, afterTap) === "payment_ahead")
    await issueInvoicesFor(installation, tx, caller.partner, afterTap, "payment_ahead", at);
}

/** The entry that a tap's money last became. One that is recorded again has a key that begins with the tap's id. */
export function entryOfTap(ledger: EntryRow[], tapId: string): EntryRow | undefined {
  return ledger.findLast(({ kind, key }) => kind === "payment" && key.startsWith(tapId));
}

/** A tap's money as it stands, after any correction. */
export function moneyOfTap(ledger: EntryRow[], tapId: string): EntryRow | undefined {
  const entry = entryOfTap(ledger, tapId);
  return entry && successorOf(entry, ledger);
}

/** The entry by which a claim took a tap's money off, unless that has since been recorded again. */
export function struckBy(claimId: string, ledger: EntryRow[], tapId: string): EntryRow | undefined {
  const entry = entryOfTap(ledger, tapId);
  return entry && ledger.find(({ key }) => key === reversalKey(undoKey(entry, claimId)));
}

function undoKey({ key }: EntryRow, claimId?: string): string {
  return claimId ? `undo ${key} ${claimId}` : `undo ${key}`;
}

/** Takes off the money of a tap that no longer stands, against the technician and the day that recorded it. */
export async function reverseDoorPayment(
  installation: Installation,
  tx: Database,
  caller: Caller,
  order: StoredOrder,
  { tapId, note, at, claimId }: { tapId: string; note: string; at?: Date; claimId?: string },
): Promise<StoredOrder> {
  const entry = entryOfTap(await entriesOf(tx, order), tapId);
  if (!entry) return order;
  return reversePayment(installation, tx, caller, order, {
    paymentKey: entry.key,
    key: undoKey(entry, claimId),
    note,
    at,
  });
}
