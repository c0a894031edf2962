import { m } from "@hamper/messages";
import { failLeg } from "../orders/attempts.ts";
import type { Outcome } from "../orders/circumstances.ts";
import { withCompletion } from "../orders/completion.ts";
import { withDerivedFlags } from "../orders/derived-flags.ts";
import { withFlag, withoutFlag } from "../orders/flags.ts";
import { type Leg, newLeg } from "../orders/leg.ts";
import { legMoves } from "../orders/leg-moves.ts";
import { atRateMet } from "../orders/missed-promise.ts";
import { moveTo } from "../orders/move-to.ts";
import type { Order } from "../orders/order.ts";
import { isHandedOver, stagesBetween, stagesFrom } from "../orders/stages.ts";
import { statusLabels } from "../orders/status-labels.ts";
import { withPromise } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { checkSequence } from "../scheduling/check-slot.ts";
import { legDuring, type Visit } from "./visit.ts";

/** What the customer had been promised while the claimed attempt was open, where that has changed since. */
export type Promised = Partial<Pick<Order, "express" | "sameDayPromise" | "agreedDelivery">>;

/**
 * The order as if a technician's visit to `attempt` had been heard of in time. Whatever the office did about that
 * stop gives way, and the rest of its work stays. Attempts after the resulting one never were.
 */
export function acceptVisit(order: Order, attempt: Leg, visit: Visit, promised: Promised): Outcome {
  const outcome = outcomeOf(order, attempt, visit, attempt.kind === "delivery" ? promised : {});
  return { ...outcome, order: withDerivedFlags(outcome.order) };
}

function outcomeOf(order: Order, attempt: Leg, visit: Visit, promised: Promised): Outcome {
  const { ending, undone } = visit;
  const leg = legDuring(attempt, visit);
  const current = order[leg.kind];
  const isOwnHandover = current.outcome === "completed" && current.technicianId === visit.technicianId;

  if (ending?.kind === "complete") {
    const done: Leg = { ...leg, outcome: "completed", finishedAt: ending.at, bagCount: ending.bagCount };
    return { order: completed(order, done, ending.at, promised), endedAttempts: [] };
  }
  if (ending) {
    const endedAttempts: Leg[] = [{ ...leg, outcome: "failed", finishedAt: ending.at }];
    if (current.attempt > leg.attempt) return { order, endedAttempts };
    if (!current.outcome || isOwnHandover)
      return failLeg(underWay(order, leg, promised), legMoves[leg.kind].fail, ending.at);
    return { order: { ...order, [leg.kind]: afterFailure(current) }, endedAttempts };
  }
  const resumes = current.outcome
    ? isOwnHandover && undone.includes("complete")
    : visit.active || undone.length > 0;
  return { order: resumes ? underWay(order, leg, promised) : order, endedAttempts: [] };
}

function completed(order: Order, leg: Leg, at: Date, promised: Promised): Order {
  const { outcome } = order[leg.kind];
  const done = withBagsCompared(withLeg(outcome === "cancelled" ? revived(order) : order, leg, promised));
  if (outcome !== "completed") {
    const stage = leg.kind === "pickup" ? "picked_up" : "pending_confirmation";
    return moveTo(withoutFlag(done, "needs_rescheduling"), stage, at);
  }
  return isHandedOver(order.stage) ? withCompletion(order, atRateMet(done)) : done;
}

const reopenable = { pickup: stagesBetween("confirmed", "picked_up"), delivery: stagesFrom("ready") };

function underWay(order: Order, leg: Leg, promised: Promised): Order {
  if (!reopenable[leg.kind].includes(order.stage))
    throw new Refusal("status_conflict", m.claims_gone_on({ stage: statusLabels[order.stage]() }));
  const [waiting, started] =
    leg.kind === "pickup"
      ? (["pickup_dispatched", "pickup_started"] as const)
      : (["ready", "out_for_delivery"] as const);
  const resumed = withLeg(withoutFlag(order, "needs_rescheduling"), leg, promised);
  if (!resumed.pickup.outcome) checkSequence(resumed.pickup, resumed.delivery);
  return { ...resumed, stage: leg.startedAt ? started : waiting };
}

/** A cancellation, or someone else's visit, came after the failure. */
function afterFailure(leg: Leg): Leg {
  const { kind, handover, hour, outcome, finishedAt } = leg;
  const attempt = leg.attempt + 1;
  if (outcome === "completed") return { ...leg, attempt };
  return { ...newLeg(kind, handover, leg, attempt), hour, outcome, finishedAt };
}

function revived(order: Order): Order {
  const open = (leg: Leg): Leg =>
    leg.outcome === "cancelled" ? { ...leg, outcome: null, finishedAt: null } : leg;
  const { pickup, delivery } = order;
  return {
    ...withoutFlag(order, "items_to_return"),
    stage: "confirmed",
    pickup: open(pickup),
    delivery: open(delivery),
  };
}

function withLeg(order: Order, leg: Leg, promised: Promised): Order {
  const { express = order.express, sameDayPromise = order.sameDayPromise, ...agreed } = promised;
  return withPromise({ ...order, ...agreed, [leg.kind]: leg }, { express, sameDayPromise });
}

function withBagsCompared(order: Order): Order {
  const [collected, delivered] = [order.pickup.bagCount, order.delivery.bagCount];
  const differ = collected !== null && delivered !== null && collected !== delivered;
  return differ ? withFlag(order, "bag_count_differs") : order;
}
