import { isInUndoWindow, undone } from "@hamper/domain/stops/undo";
import { m } from "@hamper/messages";
import { and, eq, gt } from "drizzle-orm";
import { personOf } from "../../identity/access/caller.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import { legs, orderEvents } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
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
    .select({ tap: taps, event: { eventId: orderEvents.id, event: orderEvents.event } })
    .from(taps)
    .leftJoin(orderEvents, eq(orderEvents.id, taps.eventId))
    .where(and(eq(taps.id, tapId), eq(taps.orderId, order.id), eq(taps.technicianId, personOf(caller).id)));
  if (!found || found.tap.undoneAt) return { result: "redundant" };
  // A handover that only repeated the office may still have brought money, so the office hears of its undoing.
  if (found.tap.result === "redundant" && found.tap.kind !== "complete") return { result: "redundant" };

  const { tap, event } = found;
  if (!event || !tap.undoPoint || tap.version !== order.version) {
    return { result: "conflict", reason: m.stops_conflict_followed() };
  }
  if (!isInUndoWindow(tap.at, at)) return { result: "conflict", reason: m.stops_conflict_too_late() };

  const attempts = and(eq(legs.orderId, order.id), eq(legs.kind, tap.leg));
  // A failure opened the next attempt, which nobody has touched.
  await tx.delete(legs).where(and(attempts, gt(legs.attempt, tap.attempt)));
  const leg = await tx
    .select()
    .from(legs)
    .where(and(attempts, eq(legs.attempt, tap.attempt)))
    .then(onlyRow);
  await tx.update(taps).set({ undoneAt: at }).where(eq(taps.id, tapId));
  await tx.delete(proofPhotos).where(eq(proofPhotos.tapId, tapId));

  const outcome = { order: undone(order, leg, tap.undoPoint), endedAttempts: [] };
  const after = await saveOrder(installation, tx, order, outcome);
  const details = { leg: tap.leg, undone: event };
  await recordChange(installation, tx, { caller, event: "undo", at, before: order, after, details });
  await reverseDoorPayment(installation, tx, { ...received, order: after }, tapId);
  return { result: "applied" };
}
