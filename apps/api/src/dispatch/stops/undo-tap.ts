import { isInUndoWindow } from "@hamper/domain/stops/undo";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { personOf } from "../../identity/access/caller.ts";
import { reverseMove } from "../../orders/life-cycle/reverse-move.ts";
import { orderMoves } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { reverseDoorPayment } from "./door-payments.ts";
import type { ReceivedTap, TapOutcome } from "./received-tap.ts";
import { proofPhotos, taps } from "./tables.ts";

/** Puts the order back as it was before a tap, if that was under five minutes ago and nothing has followed. */
export async function undoTap(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
  tapId: string,
): Promise<TapOutcome> {
  const { caller, order, at } = received;
  const [found] = await tx
    .select({ tap: taps, move: orderMoves.eventId })
    .from(taps)
    .leftJoin(orderMoves, eq(orderMoves.eventId, taps.eventId))
    .where(and(eq(taps.id, tapId), eq(taps.orderId, order.id), eq(taps.technicianId, personOf(caller).id)));
  if (!found || found.tap.undoneAt) return { result: "redundant" };
  // A handover that only repeated the office may still have brought money, so the office hears of its undoing.
  if (found.tap.result === "redundant" && found.tap.kind !== "complete") return { result: "redundant" };

  const { tap, move } = found;
  if (!tap.eventId || tap.version !== order.version)
    return { result: "conflict", reason: m.stops_conflict_followed() };
  if (!isInUndoWindow(tap.at, at)) return { result: "conflict", reason: m.stops_conflict_too_late() };
  if (!move) return { result: "conflict", reason: m.take_back_no_state() };

  await tx.update(taps).set({ undoneAt: at }).where(eq(taps.id, tapId));
  await tx.delete(proofPhotos).where(eq(proofPhotos.tapId, tapId));
  // The money goes first, or it would be invoiced as paid ahead.
  const unpaid = await reverseDoorPayment(installation, tx, received, tapId);
  await reverseMove(installation, tx, caller, unpaid, { eventId: tap.eventId, event: "undo", at });
  return { result: "applied" };
}
