import { m } from "@hamper/messages";
import * as v from "valibot";
import { describeWindow } from "../time/describe-time.ts";
import type { Day } from "./day.ts";
import type { PlanChange } from "./plan-change.ts";
import type { RouteEdit } from "./route-edit.ts";
import { DayShift } from "./shift.ts";

/** What a change did, for the day's history. */
export const ChangeSummary = v.object({
  kind: v.picklist(["edit", "improve", "place", "shift"]),
  /** The technician whose shift or route it was, or who got the one stop. */
  name: v.string(),
  shift: v.optional(DayShift),
  /** Of the stop that changed hands, if only one did. */
  reference: v.string(),
  /** How many stops were given to a technician, and how many were left with none. */
  given: v.number(),
  freed: v.number(),
});
export type ChangeSummary = v.InferOutput<typeof ChangeSummary>;

export const ChangeRecord = v.object({
  id: v.string(),
  at: v.string(),
  by: v.string(),
  summary: ChangeSummary,
  isUndone: v.boolean(),
});
export type ChangeRecord = v.InferOutput<typeof ChangeRecord>;

/** `stayed` counts the stops that did not go back, because they have been begun, finished or moved since. */
export const Undone = v.object({ stayed: v.number() });
export type Undone = v.InferOutput<typeof Undone>;

export function summarise(day: Day, change: PlanChange, { moves, routes }: RouteEdit): ChangeSummary {
  const only = moves.length === 1 ? moves[0] : undefined;
  const subject = change.kind === "shift" ? change.technicianId : only ? only.to : routes[0]?.technicianId;
  const given = moves.filter(({ to }) => to).length;
  return {
    kind: change.kind,
    name: day.crew.find(({ technicianId }) => technicianId === subject)?.name ?? "",
    shift: change.kind === "shift" ? change.shift : undefined,
    reference: day.stops.find(({ id }) => id === only?.id)?.reference ?? "",
    given,
    freed: moves.length - given,
  };
}

export function describeChange(summary: ChangeSummary): string {
  const { kind, name, shift, reference, given, freed } = summary;
  const counts = [
    ...(given > 0 ? [m.planner_did_give({ count: given })] : []),
    ...(freed > 0 ? [m.planner_did_free({ count: freed })] : []),
  ];
  if (shift) return [describeShift(name, shift), ...counts].join(" · ");
  if (kind === "improve") return [m.planner_did_improve(), ...counts].join(" · ");
  if (reference)
    return given > 0 ? m.planner_did_move({ reference, name }) : m.planner_did_unassign({ reference });
  return counts.join(" · ") || m.planner_did_edit({ name });
}

function describeShift(name: string, shift: DayShift): string {
  if (shift === "off") return m.planner_did_off({ name });
  if (shift === "usual") return m.planner_did_usual({ name });
  return m.planner_did_hours({ name, hours: describeWindow(shift) });
}
