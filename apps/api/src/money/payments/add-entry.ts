import type { Actor } from "@hamper/domain/people/actor";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { allocations, payments } from "./tables.ts";

export type EntryRow = typeof payments.$inferSelect;

/** Never a practice order's, for which no money moves. */
export const entryAdded = defineEvent<EntryRow>("ledger entry added");

/** The one way into the ledger. The caller has locked the orders, and brings their sums up to date. */
export async function addEntry(
  installation: Installation,
  tx: Database,
  entry: typeof payments.$inferInsert,
  allocated: { orderId: string; amountFils: number }[],
): Promise<void> {
  const [added] = await insertRows(tx, payments, [entry], { skipConflicts: true });
  if (!added) throw keyUsed(entry.actorKind);
  const whose = { paymentId: added.id, partnerId: added.partnerId };
  await insertRows(
    tx,
    allocations,
    allocated.map((allocation) => ({ ...allocation, ...whose })),
  );
  if (!added.practice) await publish(installation, tx, entryAdded, added);
}

/** The key of the payment that puts a card refund back, when the bank has returned it. */
export function returnKey(refundId: string): string {
  return `${refundId} returned`;
}

export function isReturn({ key }: { key: string }): boolean {
  return key.endsWith(returnKey(""));
}

/** A correction counts for the person who made the mistake, on the day that they made it. */
export function inPlaceOf(mistake: EntryRow): Pick<EntryRow, "actorKind" | "actorId" | "at" | "correctsId"> {
  const { actorKind, actorId, at, id } = mistake;
  return { actorKind, actorId, at, correctsId: id };
}

/** A program made its key up, and a person's form did so unseen. */
export function keyUsed(by: Actor["kind"]): Refusal {
  const message = by === "api_key" ? m.payment_key_of_another : m.payment_key_used;
  return new Refusal("idempotency_mismatch", message(), "key");
}
