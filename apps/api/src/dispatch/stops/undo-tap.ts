import { isTakenBack, latestMove } from "@hamper/domain/orders/moves";
import { Refusal } from "@hamper/domain/refusal";
import { conflict } from "@hamper/domain/stops/claim-cause";
import { isInUndoWindow } from "@hamper/domain/stops/undo";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { personOf } from "../../identity/access/caller.ts";
import { reverseMove } from "../../orders/life-cycle/reverse-move.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orderMoves } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { reverseDoorPayment } from "./door-payments.ts";
import { claimsOn, openClaimOf } from "./find-claims.ts";
import { passToOffice } from "./pass-to-office.ts";
import type { ReceivedTap, TapOutcome } from "./received-tap.ts";
import { proofPhotos, type TapRow, taps } from "./tables.ts";

/**
 * Within five minutes a technician's word about their own tap holds, so its money comes off whatever else has
 * happened. Its move is reversed too, unless another has followed: that is for the office to decide.
 */
export async function undoTap(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
  tapId: string,
): Promise<TapOutcome> {
  const { caller, at } = received;
  const [tap] = await tx
    .select()
    .from(taps)
    .where(
      and(
        eq(taps.id, tapId),
        eq(taps.orderId, received.order.id),
        eq(taps.technicianId, personOf(caller).id),
      ),
    );
  if (!tap || tap.undoneAt) return { result: "redundant" };
  const open = await openClaimOf(tx, received);
  if (!isInUndoWindow(tap.at, at))
    return passToOffice(installation, tx, received, open, conflict("too_late"));

  // The money goes first, or it would be invoiced as paid ahead.
  const order = await withoutMoney(installation, tx, received, tapId);
  if (!order) return passToOffice(installation, tx, received, open, conflict("followed"));
  const unpaid = { ...received, order };
  const run = open && {
    ...open,
    taps: open.taps.map((one) => (one.id === tapId ? { ...one, recorded: false } : one)),
  };
  await tx.update(taps).set({ undoneAt: at }).where(eq(taps.id, tapId));

  const effect = await effectOf(tx, order, tap);
  if (effect === "followed") return passToOffice(installation, tx, unpaid, run, conflict("followed"));
  await tx.delete(proofPhotos).where(eq(proofPhotos.tapId, tapId));
  if (effect !== "none")
    await reverseMove(installation, tx, caller, order, {
      eventId: effect,
      event: "undo",
      at,
      override: true,
    });
  if (run?.taps.some(({ id }) => id === tapId))
    return passToOffice(installation, tx, unpaid, run, conflict(run.cause));
  return { result: tap.result === "redundant" ? "redundant" : "applied" };
}

/** Undefined if some of it has since been refunded, which only the office can sort out. */
function withoutMoney(
  installation: Installation,
  tx: Database,
  { caller, order, at }: ReceivedTap,
  tapId: string,
): Promise<StoredOrder | undefined> {
  return reverseDoorPayment(installation, tx, caller, order, {
    tapId,
    at,
    note: m.payment_tap_undone(),
  }).catch((error) => {
    if (error instanceof Refusal && error.code === "conflict") return undefined;
    throw error;
  });
}

/** The tap's move if it can still be reversed, or else whether the tap has left any mark on the order. */
async function effectOf(
  tx: Database,
  order: StoredOrder,
  { id, eventId }: TapRow,
): Promise<number | "followed" | "none"> {
  if (!eventId) {
    const accepted = (await claimsOn(tx, order)).filter(({ status }) => status === "accepted");
    return accepted.some((claim) => claim.taps.some((tap) => tap.id === id)) ? "followed" : "none";
  }
  const history = await eventsOf(tx, order);
  if (isTakenBack(eventId, history)) return "none";
  const isKept = (await tx.$count(orderMoves, eq(orderMoves.eventId, eventId))) > 0;
  return isKept && latestMove(history)?.id === eventId ? eventId : "followed";
}
