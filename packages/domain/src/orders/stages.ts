/** Where an order can be, in the order in which it gets there. */
export const stages = [
  "new",
  "quote_required",
  "quote_sent",
  "confirmed",
  "pickup_dispatched",
  "pickup_started",
  "picked_up",
  "cleaning",
  "ready",
  "out_for_delivery",
  "pending_confirmation",
  "delivered",
  "completed",
  "cancelled",
] as const;
export type Stage = (typeof stages)[number];

/** The coarser statuses that the orders API and All Jobs speak. */
export const statuses = [
  "new",
  "quote_required",
  "quote_sent",
  "confirmed",
  "in_progress",
  "picked_up",
  "ready",
  "delivered",
  "completed",
  "cancelled",
] as const;
export type Status = (typeof statuses)[number];

/** All Jobs' six counters. Every stage belongs to exactly one. */
export const counters = ["new", "confirmed", "in_progress", "ready", "delivered", "cancelled"] as const;
export type Counter = (typeof counters)[number];

export type PlannedStatus = "unassigned" | "planned" | "pending_progress" | "picked_up";
type DeliveryStatus = "ready_for_delivery" | "out_for_delivery" | "pending_confirmation" | "delivered";

type Views = { status: Status; counter: Counter; planned?: PlannedStatus; delivery?: DeliveryStatus };

/** Every status list in the product is a view of this table. */
export const stageViews: Record<Stage, Views> = {
  new: { status: "new", counter: "new" },
  quote_required: { status: "quote_required", counter: "new" },
  quote_sent: { status: "quote_sent", counter: "new" },
  confirmed: { status: "confirmed", counter: "confirmed", planned: "planned" },
  pickup_dispatched: { status: "confirmed", counter: "confirmed", planned: "pending_progress" },
  pickup_started: { status: "in_progress", counter: "in_progress", planned: "pending_progress" },
  picked_up: { status: "picked_up", counter: "in_progress", planned: "picked_up" },
  cleaning: { status: "in_progress", counter: "in_progress", planned: "picked_up" },
  ready: { status: "ready", counter: "ready", delivery: "ready_for_delivery" },
  out_for_delivery: { status: "ready", counter: "ready", delivery: "out_for_delivery" },
  pending_confirmation: { status: "ready", counter: "ready", delivery: "pending_confirmation" },
  delivered: { status: "delivered", counter: "delivered", delivery: "delivered" },
  completed: { status: "completed", counter: "delivered", delivery: "delivered" },
  cancelled: { status: "cancelled", counter: "cancelled" },
};

export function plannedStatusOf(stage: Stage, hasTechnician: boolean): PlannedStatus | undefined {
  return stage === "confirmed" && !hasTechnician ? "unassigned" : stageViews[stage].planned;
}

export function stagesWhere(matches: (views: Views) => boolean): Stage[] {
  return stages.filter((stage) => matches(stageViews[stage]));
}

export function statusesIn(counter: Counter): Status[] {
  return [
    ...new Set(stagesWhere((views) => views.counter === counter).map((stage) => stageViews[stage].status)),
  ];
}

/** From `first` to `last`, both included. */
export function stagesBetween(first: Stage, last: Stage): Stage[] {
  return stages.slice(stages.indexOf(first), stages.indexOf(last) + 1);
}

/** Every stage at which an order has reached the milestone. */
export function stagesFrom(milestone: Stage): Stage[] {
  return stagesBetween(milestone, "completed");
}

/** The office, or the customer of a quote, has yet to say yes or no. */
export const unacceptedStages: readonly Stage[] = ["new", "quote_required", "quote_sent"];

/** Its details can no longer be edited. */
export function isClosed(stage: Stage): boolean {
  return stage === "completed" || stage === "cancelled";
}

export function isHandedOver(stage: Stage): boolean {
  return hasReached(stage, "pending_confirmation");
}

/** A cancelled order has left the road, so it has reached nothing. */
export function hasReached(stage: Stage, milestone: Stage): boolean {
  return stagesFrom(milestone).includes(stage);
}
