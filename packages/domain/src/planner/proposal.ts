import * as v from "valibot";
import { Id, line, listOf } from "../input/fields.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { Day, maxStopsPerDay, obstacles } from "./day.ts";
import { Roads } from "./roads.ts";
import { scopes } from "./scope.ts";

const StopId = line(50);

export const DayChoice = v.object({ date: CalendarDate, scope: v.picklist(scopes) });
export type DayChoice = v.InferOutput<typeof DayChoice>;

export const PlanRequest = v.object({
  /** By default, the first day that has a stop in scope. */
  date: v.optional(CalendarDate),
  scope: v.picklist(scopes),
  pins: v.optional(v.record(StopId, v.nullable(Id)), {}),
});
export type PlanRequest = v.InferOutput<typeof PlanRequest>;

export const LeftOut = v.object({
  stop: v.number(),
  reason: v.picklist([
    ...obstacles,
    "off_duty",
    "no_vehicle",
    "over_capacity",
    "window_unreachable",
    "outside_shift",
    "no_room",
  ]),
});
export type LeftOut = v.InferOutput<typeof LeftOut>;

/** A plan that is not saved anywhere. It carries its roads, so that the screen can time a moved stop at once. */
export const Proposal = v.object({
  day: Day,
  roads: Roads,
  roadSource: v.picklist(["straight", "osrm", "fallback"]),
  settings: v.object({ hasShop: v.boolean(), detourFactor: v.number(), speedKmh: v.number() }),
  routes: v.array(v.array(v.number())),
  leftOut: v.array(LeftOut),
  /** Changes whenever anything that the plan was made from does. */
  fingerprint: v.string(),
  madeAt: v.string(),
});
export type Proposal = v.InferOutput<typeof Proposal>;

export const ChosenPlan = v.object({
  ...DayChoice.entries,
  fingerprint: line(100),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
  routes: listOf(
    v.object({
      technicianId: Id,
      stops: listOf(v.object({ id: StopId, pinned: v.boolean() }), maxStopsPerDay),
    }),
    maxStopsPerDay,
  ),
});
export type ChosenPlan = v.InferOutput<typeof ChosenPlan>;
