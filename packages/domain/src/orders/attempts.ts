import { m } from "@hamper/messages";
import { withExpress } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { checkSequence, checkSlot } from "../scheduling/check-slot.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import { readSlot } from "../scheduling/read-slot.ts";
import { isSameSlot, type Slot } from "../scheduling/slot.ts";
import { isExpress } from "../scheduling/turnaround.ts";
import type { ActionOf } from "./action.ts";
import type { Circumstances, Outcome } from "./circumstances.ts";
import { withFlag, withoutFlag } from "./flags.ts";
import { type Leg, newLeg } from "./leg.ts";
import { legMoves } from "./leg-moves.ts";
import type { Order } from "./order.ts";
import { checkMove, openLeg } from "./preconditions.ts";
import { canMove, transitions } from "./transitions.ts";

/** Keeps the failed attempt, and leaves a fresh one in the same slot for the office to move. */
export function failLeg(
  order: Order,
  move: "fail_pickup" | "fail_delivery" | "dispute_delivery",
  now: Date,
): Outcome {
  checkMove(order, move);
  const failed = move === "fail_pickup" ? order.pickup : order.delivery;
  const next = { ...nextAttempt(failed, failed), hour: failed.hour };
  return {
    order: withFlag({ ...order, stage: transitions[move].to, [failed.kind]: next }, "needs_rescheduling"),
    endedAttempts: [{ ...failed, outcome: "failed", finishedAt: failed.finishedAt ?? now }],
  };
}

/** Moves either leg or both. A leg that was under way is called back. */
export function reschedule(
  order: Order,
  request: ActionOf<"reschedule">,
  { now, actor, settings }: Circumstances,
): Outcome {
  if (!request.pickupDetails && !request.deliveryDetails) throw new Refusal("invalid", m.reschedule_empty());
  const trusted = actor.kind !== "customer";
  const override = actor.kind === "person" && request.override === true;
  const moved = { ...withoutFlag(order, "needs_rescheduling") };
  const endedAttempts: Leg[] = [];

  for (const kind of legKinds) {
    const written = request[`${kind}Details`];
    if (!written) continue;
    const leg = openLeg(order, kind);
    const slot = readSlot(kind, written, now, kind === "delivery" ? moved.pickup.date : undefined);
    if (isSameSlot(slot, leg)) continue;
    checkSlot(kind, slot, { calendar: settings, now, chosenAt: now, trusted, override });

    const { technicianId, assignedAt } = leg;
    moved[kind] = { ...nextAttempt(leg, slot), ...(slot.date === leg.date && { technicianId, assignedAt }) };
    moved.stage = stageAfterRecall(moved, kind);
    endedAttempts.push({ ...leg, outcome: "rescheduled", finishedAt: now });
  }
  if (!moved.pickup.outcome) checkSequence(moved.pickup, moved.delivery);

  // Only the customer's own choice can add the surcharge; the office's can only lift it.
  const nextDay = isExpress(order.flow, moved.pickup.date, moved.delivery.date);
  return { order: withExpress(moved, nextDay && (order.express || !trusted)), endedAttempts };
}

function stageAfterRecall({ stage }: Order, kind: LegKind): Order["stage"] {
  const recall = legMoves[kind].fail;
  return canMove(stage, recall) ? transitions[recall].to : stage;
}

function nextAttempt(leg: Leg, slot: Slot): Leg {
  return newLeg(leg.kind, leg.handover, slot, leg.attempt + 1);
}
