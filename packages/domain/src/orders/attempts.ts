import { m } from "@hamper/messages";
import { speedOf } from "../catalogue/speed.ts";
import { Refusal } from "../refusal.ts";
import { checkSequence, checkSlot } from "../scheduling/check-slot.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import { isOpenFor, type OpeningHours } from "../scheduling/opening-hours.ts";
import { readSlot } from "../scheduling/read-slot.ts";
import { isSameSlot, type Slot, workingDay } from "../scheduling/slot.ts";
import { checkZoneDay, comesOn, type ZoneDays } from "../scheduling/zone-days.ts";
import { placeOfLeg, zoneOf } from "../zones/zone-of.ts";
import type { ActionOf } from "./action.ts";
import { agreedAfterMove } from "./agreed-delivery.ts";
import { chooseSpeed, needsAsking, speedAskedFor } from "./choose-speed.ts";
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

/** Moves either leg or both. A leg that was under way is called back. The price stays, unless a speed is named. */
export function reschedule(
  order: Order,
  request: ActionOf<"reschedule">,
  { now, actor, settings, areas = [] }: Circumstances,
): Outcome {
  const speed = speedAskedFor(order, request);
  const askedBy = request.askedBy ?? (needsAsking(speed, speedOf(order), order) ? "customer" : undefined);
  const namesSlot = Boolean(request.pickupDetails || request.deliveryDetails);
  if (!namesSlot && (request.express ?? request.sameDay) === undefined)
    throw new Refusal("invalid", m.reschedule_empty());
  if (!namesSlot) openLeg(order, "delivery");
  const trusted = actor.kind !== "customer";
  const override = actor.kind === "person" && request.override === true;
  const zoneFor = (kind: LegKind): ZoneDays => zoneOf(settings.zones, areas, placeOfLeg(order, kind));
  const isMended = legsNeedingSlots(order, settings, zoneFor).every((kind) => request[`${kind}Details`]);
  const moved = { ...(isMended ? withoutFlag(order, "needs_rescheduling") : order) };
  const endedAttempts: Leg[] = [];

  for (const kind of legKinds) {
    const written = request[`${kind}Details`];
    if (!written) continue;
    const leg = openLeg(order, kind);
    const slot = readSlot(kind, written, settings, now, kind === "delivery" ? moved.pickup : undefined);
    if (isSameSlot(slot, leg)) continue;
    checkSlot(kind, slot, { calendar: settings, now, chosenAt: now, trusted, override });
    if (!override) checkZoneDay(kind, { ...slot, mode: leg.mode }, zoneFor(kind));

    const { technicianId, assignedAt } = leg;
    moved[kind] = {
      ...nextAttempt(leg, slot),
      ...(workingDay(slot) === workingDay(leg) && { technicianId, assignedAt }),
    };
    moved.stage = stageAfterRecall(moved, kind);
    endedAttempts.push({ ...leg, outcome: "rescheduled", finishedAt: now });
  }
  if (!moved.pickup.outcome) checkSequence(moved.pickup, moved.delivery);

  moved.agreedDelivery = agreedAfterMove(order, moved.delivery, askedBy);
  return { order: chooseSpeed(moved, speed, askedBy), endedAttempts };
}

/** What "Needs rescheduling" is about: the next stop, which failed or is in a full hour, or any with no van then. */
function legsNeedingSlots(
  order: Order,
  calendar: OpeningHours,
  zoneFor: (kind: LegKind) => ZoneDays,
): LegKind[] {
  const open = legKinds.filter((kind) => !order[kind].outcome);
  const closed = open.filter(
    (kind) => !isOpenFor(calendar, order[kind]) || !comesOn(zoneFor(kind), order[kind]),
  );
  const next = open.slice(0, 1).filter((kind) => order[kind].attempt > 1 || closed.length === 0);
  return [...next, ...closed];
}

function stageAfterRecall({ stage }: Order, kind: LegKind): Order["stage"] {
  const recall = legMoves[kind].fail;
  return canMove(stage, recall) ? transitions[recall].to : stage;
}

function nextAttempt(leg: Leg, slot: Slot): Leg {
  return newLeg(leg.kind, leg.handover, slot, leg.attempt + 1);
}
