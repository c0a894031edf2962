import { type Leg, wasOnTime } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { dubaiDate } from "../time/dubai-time.ts";
import type { TapAction } from "./tap.ts";

/** What one technician did at one stop, by all their taps that stand, applied or not. */
export type Visit = {
  technicianId: string;
  /** A deactivated technician is given no stop to finish. */
  active: boolean;
  assignedAt: Date;
  startedAt: Date | null;
  arrivedAt: Date | null;
  ending: { kind: "complete"; at: Date; bagCount: number } | { kind: "fail"; at: Date } | null;
  /** Taps that had been applied, and that the technician has since undone. */
  undone: TapAction["kind"][];
};

/** The attempt as it was just before the visit ended. What the office noted of the same technician fills the gaps. */
export function legDuring(attempt: Leg, visit: Visit): Leg {
  const { technicianId, ending, undone } = visit;
  const noted = (kind: TapAction["kind"], at: Date | null): Date | null =>
    at && attempt.technicianId === technicianId && !undone.includes(kind) && (!ending || at <= ending.at)
      ? at
      : null;
  const arrivedAt = visit.arrivedAt ?? noted("arrive", attempt.arrivedAt);
  return {
    ...attempt,
    technicianId,
    assignedAt:
      attempt.assignedAt && attempt.assignedAt < visit.assignedAt ? attempt.assignedAt : visit.assignedAt,
    startedAt: visit.startedAt ?? noted("start", attempt.startedAt) ?? arrivedAt ?? ending?.at ?? null,
    arrivedAt,
    finishedAt: null,
    outcome: null,
    bagCount: null,
  };
}

/** The office marked a stop after its technician had done it, and so made it late, or put it on another day. */
export function wasMarkedTooLate(
  order: Order,
  kind: LegKind,
  tapped: { arrivedAt: Date | null; finishedAt: Date },
): boolean {
  const marked = order[kind];
  if (!marked.finishedAt || marked.finishedAt <= tapped.finishedAt) return false;
  const promises = [marked, { ...marked, ...(kind === "delivery" && order.agreedDelivery) }];
  return (
    dubaiDate(marked.finishedAt) !== dubaiDate(tapped.finishedAt) ||
    promises.some((leg) => !wasOnTime(leg) && wasOnTime({ ...leg, ...tapped }))
  );
}
