import { m } from "@hamper/messages";
import { isFaster, percentAt, promiseOf, type Speed, speedOf } from "../catalogue/speed.ts";
import { withPromise } from "../pricing/price-bill.ts";
import { totalsOf } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import type { Dated } from "../scheduling/slot.ts";
import { type SpeedTerms, speedBetween } from "../scheduling/speed-between.ts";
import type { Asker } from "./agreed-delivery.ts";
import { awaitsApproval } from "./approval.ts";
import type { Order } from "./order.ts";

/** The speed that a `reschedule` names. Turning down one that the order does not have changes nothing. */
export function speedAskedFor(
  order: Order,
  { express, sameDay }: { express?: boolean; sameDay?: boolean },
): Speed {
  if (express && sameDay) throw new Refusal("invalid", m.same_day_or_express(), "sameDay");
  if (sameDay) return "same_day";
  if (express) return "express";
  const speed = speedOf(order);
  return (speed === "same_day" ? sameDay : express) === false ? "standard" : speed;
}

/** Whether these slots can be sold at a speed. A same-day delivery keeps the promise of express too. */
export function isOnOffer(speed: Speed, terms: SpeedTerms, pickup: Dated, delivery: Dated): boolean {
  const sameDay = speed === "same_day" ? terms.sameDay : null;
  return speed === "standard" || speedBetween({ ...terms, sameDay }, pickup, delivery) === speed;
}

/** Only a customer can ask for a faster speed, or for a dearer one. */
export function needsAsking(speed: Speed, current: Speed, terms: SpeedTerms): boolean {
  return isFaster(speed, current) || percentAt(speed, terms) > percentAt(current, terms);
}

const refusals = {
  express: { field: "express", unasked: m.express_not_asked_for, unoffered: m.express_not_offered },
  same_day: { field: "sameDay", unasked: m.same_day_not_asked_for, unoffered: m.same_day_not_offered },
};

/** A speed can be dropped for any reason, but is put on only for a customer who asks for its day. */
export function chooseSpeed(order: Order, speed: Speed, askedBy?: Asker): Order {
  if (speed === speedOf(order)) return order;
  const chosen = withPromise(order, promiseOf(speed));
  if (speed === "standard") return chosen;
  const { field, unasked, unoffered } = refusals[speed];
  if (askedBy === "laundry" && needsAsking(speed, speedOf(order), order))
    throw new Refusal("invalid", unasked(), field);
  if (!isOnOffer(speed, order, order.pickup, order.delivery))
    throw new Refusal("invalid", unoffered(), field);

  // Whoever asks for the surcharge has approved it, though not a bill that was already waiting for them.
  const approves = awaitsApproval(chosen) && !awaitsApproval(order);
  return approves ? { ...chosen, approvedFils: totalsOf(chosen.lines).totalFils } : chosen;
}
