import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, listOf } from "../input/fields.ts";
import { Refusal } from "../refusal.ts";
import { itemAt } from "../solver/item-at.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { appliedPlan } from "./applied-plan.ts";
import { changeShift } from "./change-shift.ts";
import { type Day, maxStopsPerDay, StopId, vanOf, withWaitingStops } from "./day.ts";
import { reasonLabels, whyLeftOut } from "./left-out.ts";
import { placeStops } from "./place-stops.ts";
import type { Plan } from "./plan.ts";
import { applyEdit, dayChanged, editBetween, RouteEdit } from "./route-edit.ts";
import { DayShift } from "./shift.ts";

/** All that the office can do to a day's plan. */
export const PlanChange = v.variant("kind", [
  v.object({ kind: v.picklist(["edit", "improve"]), ...RouteEdit.entries }),
  v.object({ kind: v.literal("place"), stopIds: listOf(StopId, maxStopsPerDay) }),
  v.object({
    kind: v.literal("shift"),
    technicianId: Id,
    was: DayShift,
    shift: DayShift,
    coverId: v.optional(Id),
  }),
]);
export type PlanChange = v.InferOutput<typeof PlanChange>;

export const PlanChangeRequest = v.object({ key: Id, date: CalendarDate, change: PlanChange });
export type PlanChangeRequest = v.InferOutput<typeof PlanChangeRequest>;

/** `edit` is the difference between the two. */
export type ChangedPlan = { before: Plan; after: Plan; edit: RouteEdit };

/** Makes a change, or refuses it. The planner shows this before the server does the same. */
export function changePlan(day: Day, change: PlanChange): ChangedPlan {
  // Someone who goes home leaves behind the deliveries that are still being cleaned, too.
  const before = appliedPlan(change.kind === "shift" ? withWaitingStops(day) : day);
  const after = changed(before, change);
  return { before, after, edit: editBetween(before, after) };
}

function changed(plan: Plan, change: PlanChange): Plan {
  if (change.kind === "place") return place(plan, change.stopIds);
  if (change.kind !== "shift") return applyEdit(plan, change);

  const member = plan.day.crew.find(({ technicianId }) => technicianId === change.technicianId);
  if (!member) throw new Refusal("not_found", m.technician_not_found(), "technicianId");
  if (member.shift !== change.was)
    throw new Refusal("stale_version", m.planner_shift_stale({ name: member.name }));
  if (change.coverId && (change.coverId === change.technicianId || vanOf(plan.day, change.coverId) < 0))
    throw new Refusal("conflict", m.planner_cover_off(), "coverId");
  return changeShift(plan, change);
}

/** Stops that somebody else has placed meanwhile are passed over. */
function place(plan: Plan, stopIds: string[]): Plan {
  const routed = new Set(plan.routes.flat());
  const wanted = plan.day.stops.flatMap(({ id }, index) =>
    stopIds.includes(id) && !routed.has(index) ? index : [],
  );
  if (wanted.length === 0) throw dayChanged();
  const drivable = wanted.filter((index) => {
    const { obstacle, location } = itemAt(plan.day.stops, index);
    return !obstacle && location;
  });
  const placed = placeStops(plan, drivable);
  if (placed === plan) throw new Refusal("conflict", reasonLabels[whyLeftOut(plan, itemAt(wanted, 0))]());
  return placed;
}
