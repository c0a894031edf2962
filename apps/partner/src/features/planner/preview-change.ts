import type { Day } from "@hamper/domain/planner/day";
import { type ChangedPlan, changePlan, type PlanChange } from "@hamper/domain/planner/plan-change";
import { Refusal } from "@hamper/domain/refusal";

/** What a change would do to the day as it now is, or nothing if the server would refuse it. */
export function previewChange(day: Day, change: PlanChange): ChangedPlan | undefined {
  try {
    return changePlan(day, change);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
