import * as v from "valibot";
import { hasReached, type Stage } from "../orders/stages.ts";

/** The stages that a customer cares about. For them, delivered is the handover. */
const milestones = [
  "new",
  "confirmed",
  "picked_up",
  "ready",
  "out_for_delivery",
  "pending_confirmation",
] as const;

/** `at` is null for a step that is still to come. */
export const TimelineStep = v.object({
  milestone: v.picklist([...milestones, "cancelled"]),
  at: v.nullable(v.string()),
});
export type TimelineStep = v.InferOutput<typeof TimelineStep>;

type Move = { at: Date; toStage: Stage };

/** When an order reached each milestone, from its history. One that it fell back from is to come again. */
export function timelineOf(history: Move[]): TimelineStep[] {
  const cancellation = history.find(({ toStage }) => toStage === "cancelled");
  const moves = history.filter(({ toStage }) => toStage !== "cancelled");
  const steps = milestones.map((milestone) => {
    const lastShortOf = moves.findLastIndex(({ toStage }) => !hasReached(toStage, milestone));
    return { milestone, at: moves[lastShortOf + 1]?.at.toISOString() ?? null };
  });
  if (!cancellation) return steps;
  return [...steps.filter(({ at }) => at), { milestone: "cancelled", at: cancellation.at.toISOString() }];
}
