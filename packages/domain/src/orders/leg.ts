import type { LegKind } from "../scheduling/leg-kind.ts";
import { isLateFor, type Slot, slotEnd, slotStart } from "../scheduling/slot.ts";
import type { Handover } from "./handover.ts";

export const maxBags = 99;

export const legOutcomes = ["completed", "cancelled", "failed", "rescheduled"] as const;
export type LegOutcome = (typeof legOutcomes)[number];

/** A van calls on the customer, or the customer calls at a counter. */
export const legModes = ["van", "counter"] as const;

/** One attempt at a pickup or a delivery. A failed or rescheduled one is kept, and a new one follows it. */
export type Leg = Slot & {
  kind: LegKind;
  mode: (typeof legModes)[number];
  attempt: number;
  /** Its slot was promised under the old system, so no figure judges anyone by it. */
  carriedOver: boolean;
  handover: Handover;
  /** The hour of the slot in which this stop counts against capacity. */
  hour: number;
  technicianId: string | null;
  assignedAt: Date | null;
  startedAt: Date | null;
  arrivedAt: Date | null;
  finishedAt: Date | null;
  outcome: LegOutcome | null;
  bagCount: number | null;
};

export function newLeg(
  kind: LegKind,
  handover: Handover,
  { date, evening = null, startMinute, endMinute }: Slot,
  attempt = 1,
): Leg {
  return {
    kind,
    mode: "van",
    carriedOver: false,
    attempt,
    handover,
    date,
    evening,
    startMinute,
    endMinute,
    hour: Math.floor(startMinute / 60),
    technicianId: null,
    assignedAt: null,
    startedAt: null,
    arrivedAt: null,
    finishedAt: null,
    outcome: null,
    bagCount: null,
  };
}

/** No later attempt has replaced this one. */
export function isCurrent({ outcome }: Leg): boolean {
  return outcome !== "failed" && outcome !== "rescheduled";
}

/** A leg is on time if it was reached by the end of its promised slot. */
export function wasOnTime(leg: Leg): boolean {
  const reachedAt = leg.arrivedAt ?? leg.finishedAt;
  return reachedAt !== null && !isLateFor(leg, reachedAt);
}

export function wasAssignedInTime(leg: Leg): boolean {
  return leg.assignedAt !== null && (leg.carriedOver || leg.assignedAt <= slotStart(leg));
}

/** Its slot has ended, and it is neither done nor called off. A customer who has yet to call is nobody's lateness. */
export function isLegOverdue(leg: Leg, now: Date): boolean {
  return leg.mode === "van" && !leg.outcome && slotEnd(leg) <= now;
}
