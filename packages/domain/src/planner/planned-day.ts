import * as v from "valibot";
import { CalendarDate } from "../time/calendar-date.ts";
import { ChangeRecord } from "./change-summary.ts";
import { Day } from "./day.ts";
import { scopes } from "./scope.ts";

/** Without a date, the first day that has a stop in scope. */
export const DayChoice = v.object({
  date: v.optional(CalendarDate),
  scope: v.optional(v.picklist(scopes), "all"),
});
export type DayChoice = v.InferOutput<typeof DayChoice>;

/** What the planner opens on. `appliedPlan` reads the routes from the day. */
export const PlannedDay = v.object({
  day: Day,
  hasShop: v.boolean(),
  hasRoadServer: v.boolean(),
  /** Newest first. */
  changes: v.array(ChangeRecord),
});
export type PlannedDay = v.InferOutput<typeof PlannedDay>;
