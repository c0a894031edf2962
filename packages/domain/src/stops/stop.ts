import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { handovers } from "../orders/handover.ts";
import type { Leg } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import { slotEnd, slotOf } from "../scheduling/slot.ts";
import { OwnClaim } from "./claim.ts";

const openStates = ["not_ready", "on_hold", "no_address", "assigned", "started", "arrived"] as const;
const stopStates = [...openStates, "completed", "failed", "called_off"] as const;
export type StopState = (typeof stopStates)[number];

/** One attempt at a pickup or a delivery, as its technician sees it. */
export const Stop = v.object({
  orderId: v.string(),
  leg: v.picklist(legKinds),
  attempt: v.number(),
  reference: v.string(),
  /** The old system's number, which is what a carried-over order's bags bear. */
  ticket: v.optional(v.string()),
  state: v.picklist(stopStates),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  /** When its working day begins, if that is later than midnight because the night before runs on. */
  dayStartsAt: v.optional(v.string()),
  /** When the applied route plan expects the technician here. */
  expectedAt: v.nullable(v.string()),
  /** The time that the plan gave it, which does not follow the van. */
  plannedAt: v.nullish(v.string()),
  /** It was called off for another slot, and not cancelled. */
  rescheduled: v.optional(v.boolean()),
  urgent: v.boolean(),
  sameDay: v.optional(v.boolean()),
  practice: v.boolean(),
  customerName: v.string(),
  phone: v.string(),
  address: v.nullable(Address),
  handover: v.picklist(handovers),
  notes: v.string(),
  services: v.array(v.string()),
  amountFils: v.number(),
  /** A surcharge is waived if the stop is reached late, and the phone must know that with no signal. */
  amountIfLateFils: v.number(),
  /** What a late same-day delivery still adds, while it meets express. */
  lateSurcharge: v.nullish(v.object({ fils: v.number(), until: v.string() })),
  /** When late begins, if the customer agreed to another slot than this. A round kept on a phone may lack it. */
  agreedUntil: v.nullish(v.string()),
  amountIsEstimate: v.boolean(),
  /** A saved card is charged after the handover. */
  paysByCard: v.boolean(),
  /** The bags counted at this stop, once it is completed. */
  bagCount: v.nullable(v.number()),
  /** For a delivery, the bags counted at the pickup. */
  bagsExpected: v.nullable(v.number()),
  /** How many of them this technician has checked into the van. A round kept on a phone may lack it. */
  bagsLoaded: v.optional(v.number()),
  arrivedAt: v.nullable(v.string()),
  finishedAt: v.nullable(v.string()),
  /** The tap that led here, while nothing has followed it. Undoing it brings back a state, and a debt. */
  lastTap: v.nullable(
    v.object({
      id: v.string(),
      at: v.string(),
      from: v.picklist(stopStates),
      paidFils: v.optional(v.number()),
    }),
  ),
  /** The laundry has left for its delivery, so the stop is today's for whoever takes it over. */
  isOut: v.optional(v.boolean()),
  /** A technician says that this stop is done, and the office has yet to decide. */
  claimed: v.optional(v.boolean()),
});
export type Stop = v.InferOutput<typeof Stop>;

/** A technician's stops in driving order, their recent claims, and the server's time, by which the phone corrects its own. */
export const Round = v.object({
  now: v.string(),
  /** The working day, which may run past midnight. */
  today: v.string(),
  /** Null `hours` are a day off. */
  shift: v.object({
    hours: v.nullable(v.object({ starts: v.string(), ends: v.string() })),
    isOnShift: v.boolean(),
  }),
  stops: v.array(Stop),
  claims: v.array(OwnClaim),
});
export type Round = v.InferOutput<typeof Round>;

export type StopIdentity = { orderId: string; leg: LegKind; attempt: number };

export function stopKey({ orderId, leg, attempt }: StopIdentity): string {
  return `${orderId}/${leg}/${attempt}`;
}

export function stopStateOf(order: Order, leg: Leg): StopState {
  if (leg.outcome === "completed" || leg.outcome === "failed") return leg.outcome;
  if (leg.outcome) return "called_off";
  if (leg.arrivedAt) return "arrived";
  if (leg.startedAt) return "started";
  const isReady = hasReached(order.stage, "ready") && !order.flags.includes("bill_needed");
  if (leg.kind === "delivery" && !isReady) return "not_ready";
  if (leg.kind === "delivery" && order.flags.includes("awaiting_approval")) return "on_hold";
  return legAddress(order, leg.kind) ? "assigned" : "no_address";
}

export type DoorAmounts = Pick<Stop, "amountFils" | "amountIfLateFils" | "lateSurcharge" | "agreedUntil">;
type AtTheDoor = DoorAmounts & Pick<Stop, "leg" | "date" | "time" | "arrivedAt" | "paysByCard">;

export function amountToCollectFils(stop: AtTheDoor, now: Date): number {
  if (stop.paysByCard) return 0;
  const reachedAt = stop.arrivedAt ? new Date(stop.arrivedAt) : now;
  if (stop.leg !== "delivery" || reachedAt <= dueBy(stop)) return Math.max(0, stop.amountFils);
  const { lateSurcharge } = stop;
  const surchargeFils = lateSurcharge && reachedAt <= new Date(lateSurcharge.until) ? lateSurcharge.fils : 0;
  return Math.max(0, stop.amountIfLateFils + surchargeFils);
}

/** The last moment at which a stop is on time. */
export function dueBy({ agreedUntil, date, time }: AtTheDoor): Date {
  return agreedUntil ? new Date(agreedUntil) : slotEnd(slotOf(date, time));
}

export function isUnderWay({ state }: Stop): boolean {
  return state === "started" || state === "arrived";
}

export function isOpen({ state }: Pick<Stop, "state">): boolean {
  return openStates.some((open) => open === state);
}
