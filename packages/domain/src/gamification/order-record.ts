import type { EventDetails, EventName } from "../orders/history.ts";
import { type Leg, wasOnTime } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { hasReached, type Stage } from "../orders/stages.ts";

/** `personId` is null when a customer, an API key or a timer did it. */
export type Step = {
  event: EventName;
  fromStage: Stage | null;
  toStage: Stage;
  at: Date;
  personId: string | null;
  details?: EventDetails;
};

/** All that is known of an order and bears on anyone's score. */
export type OrderRecord = {
  stage: Stage;
  createdAt: Date;
  /** Every attempt at either leg. */
  attempts: Leg[];
  /** Oldest first, and without what was taken back. */
  history: Step[];
  rating: { stars: number; at: Date } | null;
  /** It has a complaint that was not dismissed. */
  complained: boolean;
};

const scoredStages = ["quote_sent", "confirmed", "picked_up", "pending_confirmation", "delivered"] as const;

/** Whether an order's move, forward or back, can change anyone's score. Most cannot. */
export function affectsScores(before: Pick<Order, "stage"> | null, after: Pick<Order, "stage">): boolean {
  return scoredStages.some(
    (stage) => hasReached(before?.stage ?? "new", stage) !== hasReached(after.stage, stage),
  );
}

/** The step that took the order past a stage. One that was disputed and done again counts as of the last time. */
export function stepPast({ history }: OrderRecord, stage: Stage): Step | undefined {
  // An accepted claim brings a cancelled order back, to go on from where it had been.
  const stageBefore = ({ fromStage }: Step, index: number): Stage =>
    (fromStage === "cancelled"
      ? history.slice(0, index).findLast((step) => step.fromStage !== "cancelled")?.fromStage
      : fromStage) ?? "new";
  return history.findLast(
    (step, index) =>
      step.event !== "carry_over" &&
      !hasReached(stageBefore(step, index), stage) &&
      hasReached(step.toStage, stage),
  );
}

/** The ended attempts that missed their slot: moving a leg does not erase its lateness. */
export function lateAttempts({ attempts }: OrderRecord): Leg[] {
  // A failure leaves a fresh attempt in the old slot, for the office to move. It promises nothing.
  const awaitedMoving = (leg: Leg): boolean =>
    leg.outcome === "rescheduled" &&
    attempts.some(
      ({ kind, attempt, outcome }) =>
        kind === leg.kind && attempt === leg.attempt - 1 && outcome === "failed",
    );
  return attempts.filter((leg) => leg.outcome && !leg.carriedOver && !wasOnTime(leg) && !awaitedMoving(leg));
}
