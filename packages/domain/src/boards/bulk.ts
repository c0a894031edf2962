import * as v from "valibot";
import { Id, listOf, maxCommentLength, text, wholeNumber } from "../input/fields.ts";
import { legMoves } from "../orders/leg-moves.ts";
import { Version } from "../orders/order-query.ts";
import { hasReached } from "../orders/stages.ts";
import { canMove } from "../orders/transitions.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import type { RowState } from "./boards.ts";

export const bulkActions = ["accept", "accept_and_assign", "assign", "dispatch"] as const;
export type BulkAction = (typeof bulkActions)[number];

/** One press of a bulk button takes this many rows, and sends them a batch to a request. */
export const maxBulkRows = 1000;
export const bulkBatchSize = 25;

/**
 * Whether a bulk button takes a row that nobody ticked. A stop with no technician is eligible
 * for dispatch, so that the report says it was left behind.
 */
export function isEligible(
  action: BulkAction,
  { stage, legStatus }: RowState,
  leg: BulkTarget["leg"],
): boolean {
  if (action === "dispatch") return canMove(stage, legMoves[leg].dispatch);
  if (action === "assign") return hasReached(stage, "confirmed") && legStatus === "pending";
  return canMove(stage, "accept");
}

/** A row as the person saw it when they confirmed the count. */
export const BulkTarget = v.object({ id: Id, leg: v.picklist(legKinds), version: Version });
export type BulkTarget = v.InferOutput<typeof BulkTarget>;

export const BulkCandidate = v.object({ ...BulkTarget.entries, ref_no: v.string(), date: v.string() });
export type BulkCandidate = v.InferOutput<typeof BulkCandidate>;

export const BulkRequest = v.object({
  action: v.picklist(bulkActions),
  targets: listOf(BulkTarget, bulkBatchSize),
});
export type BulkRequest = v.InferOutput<typeof BulkRequest>;

/** What became of one target. `detail` says who got the stops, or why the order was skipped. */
export const BulkResult = v.object({
  outcome: v.picklist(["done", "no_technician", "refused"]),
  detail: v.string(),
  /** The moves that were made, oldest first, for Undo to name. */
  eventIds: v.array(v.number()),
});
export type BulkResult = v.InferOutput<typeof BulkResult>;

/** Auto-assign makes the most moves on one order: it accepts it, and assigns both stops. */
const maxMovesPerOrder = 3;

export const BulkTakeBack = v.object({
  targets: listOf(
    v.object({ id: Id, eventIds: listOf(wholeNumber(1, Number.MAX_SAFE_INTEGER), maxMovesPerOrder) }),
    maxBulkRows,
  ),
  note: v.optional(text(maxCommentLength)),
});
export type BulkTakeBack = v.InferOutput<typeof BulkTakeBack>;

export const BulkTakenBack = v.object({
  outcome: v.picklist(["done", "needs_reason", "refused"]),
  detail: v.string(),
});
export type BulkTakenBack = v.InferOutput<typeof BulkTakenBack>;
