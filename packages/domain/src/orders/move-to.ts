import { m } from "@hamper/messages";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { acceptQuote } from "./accept-quote.ts";
import { awaitsApproval } from "./approval.ts";
import { withCompletion } from "./completion.ts";
import { withFlag, withoutFlag } from "./flags.ts";
import { hasNoEstimate } from "./itemise.ts";
import type { Leg, LegOutcome } from "./leg.ts";
import { atRateMet } from "./missed-promise.ts";
import type { Order } from "./order.ts";
import { hasReached, type Stage } from "./stages.ts";

/** Puts an order at a stage, and records what must be true there, even if stages were skipped. */
export function moveTo(order: Order, stage: Stage, now: Date): Order {
  if (stage === "cancelled") return cancelled(order, now);
  const reached = (milestone: Stage): boolean => hasReached(stage, milestone);
  let moved: Order = { ...order, stage };

  if (order.stage === "quote_sent" && order.quote && reached("confirmed")) moved = acceptQuote(moved);
  if (stage === "pickup_started") moved.pickup = { ...order.pickup, startedAt: now };
  if (reached("picked_up")) moved.pickup = finished(order.pickup, "completed", now);
  if (reached("ready") && hasNoEstimate(order))
    throw new Refusal("status_conflict", m.switch_itemise_first());
  if (reached("ready") && !moved.billed) moved = repriced({ ...moved, billed: true });
  if (reached("out_for_delivery") && awaitsApproval(moved)) {
    throw new Refusal("status_conflict", m.bill_holds_delivery());
  }
  if (stage === "out_for_delivery") moved.delivery = { ...order.delivery, startedAt: now };
  if (reached("pending_confirmation")) {
    moved.delivery = finished(handedOverBy(order), "completed", now);
    moved = atRateMet(moved);
  }

  const legWentAhead = moved.pickup !== order.pickup || moved.delivery !== order.delivery;
  return withCompletion(order, legWentAhead ? withoutFlag(moved, "needs_rescheduling") : moved);
}

/** An order that was carried over and that nobody drove was handed over at the shop. */
function handedOverBy({ source, delivery }: Order): Leg {
  const isAtShop = source === "carried_over" && !delivery.technicianId && delivery.mode === "van";
  return isAtShop ? { ...delivery, mode: "counter" } : delivery;
}

function cancelled(order: Order, now: Date): Order {
  const closed: Order = {
    ...withoutFlag(withoutFlag(order, "needs_rescheduling"), "possible_duplicate"),
    stage: "cancelled",
    pickup: finished(order.pickup, "cancelled", now),
    delivery: finished(order.delivery, "cancelled", now),
  };
  return hasReached(order.stage, "picked_up") ? withFlag(closed, "items_to_return") : closed;
}

function finished(leg: Leg, outcome: LegOutcome, now: Date): Leg {
  return leg.outcome ? leg : { ...leg, outcome, finishedAt: now };
}
