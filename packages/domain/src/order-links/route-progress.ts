import * as v from "valibot";
import { Location } from "../areas/location.ts";
import { nextLeg } from "../boards/boards.ts";
import type { Order } from "../orders/order.ts";
import type { Forecast } from "../planner/forecast.ts";
import { slotEnd, workingDay } from "../scheduling/slot.ts";
import { stopStateOf } from "../stops/stop.ts";
import { type IsoDate, minuteMs } from "../time/dubai-time.ts";

/** It says how long ago that was and not when, because the customer's clock may be wrong. */
export const ShownVan = v.object({ location: Location, ageMs: v.number() });
export type ShownVan = v.InferOutput<typeof ShownVan>;

/** All that a customer learns of the route that their next stop is on. */
export const RouteProgress = v.object({
  expectedAt: v.nullable(v.string()),
  /** The expected time is after the slot. */
  runsLate: v.boolean(),
  /** Zero when they are next. */
  stopsBefore: v.nullable(v.number()),
  van: v.nullable(ShownVan),
});
export type RouteProgress = v.InferOutput<typeof RouteProgress>;

/** The page rounds a time, which beside an apology for being late must not come out as the slot's own end. */
const leastLateMs = 5 * minuteMs;

const nothingToTell: RouteProgress = { expectedAt: null, runsLate: false, stopsBefore: null, van: null };

/** Without the van, which `shownVan` decides. A route that nobody has planned or begun is only a guess. */
export function routeProgressOf(order: Order, forecast: Forecast | undefined, today: IsoDate): RouteProgress {
  if (!forecast) return nothingToTell;
  const { isPlanned, hasSetOut, stopsBefore } = forecast;
  const leg = order[nextLeg(order.stage)];
  const runsLate = forecast.lateMinutes > 0;
  const earliestMs = runsLate ? slotEnd(leg).getTime() + leastLateMs : 0;
  const expectedAt = new Date(Math.max(forecast.expectedAt.getTime(), earliestMs)).toISOString();
  const time = { expectedAt, runsLate };
  if (workingDay(leg) !== today) return isPlanned ? { ...nothingToTell, ...time } : nothingToTell;

  const state = stopStateOf(order, leg);
  const isAwaited = state === "assigned" || state === "started";
  return isAwaited && (isPlanned || hasSetOut) ? { ...time, stopsBefore, van: null } : nothingToTell;
}
