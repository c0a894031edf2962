import type { LegStatus } from "../orders/leg-status.ts";
import { hasReached, plannedStatusOf, type Stage, stageViews } from "../orders/stages.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";

/** The job screens. "today" and "schedule" list stops; the others list orders, each by its next stop. */
export const boards = ["new", "today", "schedule", "planned", "delivery", "accepted"] as const;
export type Board = (typeof boards)[number];

const stopStatuses = ["pending", "assigned", "in_progress", "completed"] as const;

/** Each board's tabs or counters, in the order in which it shows them. */
export const boardStatuses = {
  new: ["new", "quote_required", "quote_sent"],
  today: stopStatuses,
  schedule: stopStatuses,
  planned: ["planned", "unassigned", "pending_progress", "picked_up"],
  delivery: ["ready_for_delivery", "out_for_delivery", "pending_confirmation", "delivered"],
  accepted: ["confirmed", "in_progress", "ready"],
} as const;
export type BoardStatus = (typeof boardStatuses)[Board][number];

export const allBoardStatuses: BoardStatus[] = [...new Set(Object.values(boardStatuses).flat())];

/** All that decides where a row is listed and what can be done to it in bulk. */
export type RowState = { stage: Stage; legStatus: LegStatus };

/** The tab or counter under which a board lists a row, if it lists it at all. */
export function boardStatusOf(board: Board, { stage, legStatus }: RowState): BoardStatus | undefined {
  const views = {
    new: stage,
    today: legStatus,
    schedule: legStatus,
    planned: plannedStatusOf(stage, legStatus !== "pending"),
    delivery: stageViews[stage].delivery,
    accepted: stageViews[stage].counter,
  };
  return boardStatuses[board].find((status) => status === views[board]);
}

export function nextLeg(stage: Stage): LegKind {
  return hasReached(stage, "picked_up") ? "delivery" : "pickup";
}
