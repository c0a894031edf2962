import {
  hasReached,
  type Stage,
  type Status,
  stagesBetween,
  stageViews,
  statuses,
  unacceptedStages,
} from "./stages.ts";

type Transition = { from: readonly Stage[]; to: Stage };

/** How an order moves. The API enforces this table, and screens derive their buttons from it. */
export const transitions = {
  accept: { from: ["new", "quote_required"], to: "confirmed" },
  reject: { from: unacceptedStages, to: "cancelled" },
  request_quote: { from: ["new"], to: "quote_required" },
  send_quote: { from: ["quote_required", "quote_sent"], to: "quote_sent" },
  accept_quote: { from: ["quote_sent"], to: "confirmed" },
  decline_quote: { from: ["quote_sent"], to: "cancelled" },
  dispatch_pickup: { from: ["confirmed"], to: "pickup_dispatched" },
  start_pickup: { from: ["confirmed", "pickup_dispatched"], to: "pickup_started" },
  complete_pickup: { from: ["pickup_dispatched", "pickup_started"], to: "picked_up" },
  start_cleaning: { from: ["picked_up"], to: "cleaning" },
  mark_ready: { from: ["picked_up", "cleaning"], to: "ready" },
  dispatch_delivery: { from: ["ready"], to: "out_for_delivery" },
  mark_delivered: { from: ["out_for_delivery"], to: "pending_confirmation" },
  confirm_delivery: { from: ["pending_confirmation"], to: "delivered" },
  // From the handover on, what went wrong becomes a dispute, a complaint or a refund.
  cancel: { from: stagesBetween("new", "out_for_delivery"), to: "cancelled" },

  // With rescheduling, these are the only ways in which laundry really goes back. Each needs a reason.
  fail_pickup: { from: stagesBetween("confirmed", "pickup_started"), to: "confirmed" },
  rework: { from: ["ready"], to: "cleaning" },
  fail_delivery: { from: ["ready", "out_for_delivery"], to: "ready" },
  dispute_delivery: { from: ["pending_confirmation"], to: "ready" },
} as const satisfies Record<string, Transition>;

export type Move = keyof typeof transitions;

export function canMove(stage: Stage, move: Move): boolean {
  const { from }: Transition = transitions[move];
  return from.includes(stage);
}

/** The stage that a status stands for: "in progress" is the pickup before it happens, and cleaning after. */
export function stageForStatus(current: Stage, status: Status): Stage {
  if (status !== "in_progress") return status;
  return hasReached(current, "picked_up") ? "cleaning" : "pickup_started";
}

/** The statuses that may be set directly: any that lies ahead, and cancelled until the handover. */
export function nextStatuses(stage: Stage): Status[] {
  return statuses.filter((status) => {
    if (stage === "cancelled" || status === stageViews[stage].status) return false;
    return status === "cancelled"
      ? canMove(stage, "cancel")
      : !hasReached(stage, stageForStatus(stage, status));
  });
}
