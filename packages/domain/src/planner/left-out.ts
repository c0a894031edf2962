import { m } from "@hamper/messages";
import { itemAt } from "../solver/item-at.ts";
import { type UnplacedReason, unplacedReason } from "../solver/unplaced-reason.ts";
import { bestPlace, fits } from "./best-place.ts";
import type { DayStop } from "./day.ts";
import type { Plan } from "./plan.ts";

/** "unassigned": there is room for it, and nobody has placed it yet. */
export type LeftOut = {
  stop: number;
  reason: NonNullable<DayStop["obstacle"]> | UnplacedReason | "off_duty" | "no_location" | "unassigned";
};

export const reasonLabels: Record<LeftOut["reason"], () => string> = {
  not_accepted: m.planner_reason_not_accepted,
  needs_rescheduling: m.planner_reason_needs_rescheduling,
  not_ready: m.move_not_ready,
  awaiting_approval: m.planner_reason_awaiting_approval,
  off_duty: m.planner_reason_off_duty,
  no_location: m.planner_reason_no_location,
  unassigned: m.planner_reason_unassigned,
  no_vehicle: m.planner_reason_no_vehicle,
  over_capacity: m.planner_reason_over_capacity,
  window_unreachable: m.planner_reason_window_unreachable,
  outside_shift: m.planner_reason_outside_shift,
  no_room: m.planner_reason_no_room,
};

/** Every stop that is on no route, and why. */
export function leftOutOf(plan: Plan): LeftOut[] {
  const routed = new Set(plan.routes.flat());
  return plan.day.stops.flatMap((_, stop) =>
    routed.has(stop) ? [] : { stop, reason: whyLeftOut(plan, stop) },
  );
}

export function whyLeftOut(plan: Plan, stop: number): LeftOut["reason"] {
  const { obstacle, technicianId, location } = itemAt(plan.day.stops, stop);
  if (obstacle) return obstacle;
  if (technicianId) return "off_duty";
  if (!location) return "no_location";
  return fits(bestPlace(plan, stop)) ? "unassigned" : whyNoRoom(plan, stop);
}

export function whyNoRoom({ problem, routes }: Plan, stop: number): UnplacedReason {
  return unplacedReason(problem, stop, [...routes.keys()]);
}
