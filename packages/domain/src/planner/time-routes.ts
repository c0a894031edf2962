import { itemAt } from "../solver/item-at.ts";
import { timetable } from "../solver/timetable.ts";
import { sumOf } from "../sum-of.ts";
import type { DayStop, Van } from "./day.ts";
import type { Plan } from "./plan.ts";
import { promisedBy } from "./problem-of.ts";

/** `minute` is when the technician is at the door, which is never before the slot opens. */
export type TimedStop = {
  index: number;
  stop: DayStop;
  minute: number;
  lateMinutes: number;
  viaShop: boolean;
};

export type TimedRoute = {
  van: Van;
  stops: TimedStop[];
  metres: number;
  drivingMinutes: number;
  /** The latest start that does not delay the first stop. */
  leavesMinute: number;
  backMinute: number;
  overtimeMinutes: number;
  overloadBags: number;
};

export function timeRoutes(plan: Plan): TimedRoute[] {
  return plan.routes.map((_, van) => timeRoute(plan, van));
}

export function timeRoute({ day, problem, routes }: Plan, vehicle: number): TimedRoute {
  const van = itemAt(day.vans, vehicle);
  const route = itemAt(routes, vehicle);
  const { calls, fetchBefore, distance, finish, overtime, overload } = timetable(problem, vehicle, route);
  const standing = sumOf(calls, ({ arrival, departure }) => departure - arrival);
  const [firstWait = 0] = calls.map(({ arrival, start }) => start - arrival);
  return {
    van,
    stops: calls.map(({ stop: index, start }) => {
      const stop = itemAt(day.stops, index);
      const minute = stop.arrivedMinute ?? Math.ceil(start / 60);
      const lateMinutes = Math.max(0, minute - promisedBy(day, stop));
      return { index, stop, minute, lateMinutes, viaShop: index === fetchBefore };
    }),
    metres: distance,
    drivingMinutes: (finish - standing) / 60 - van.startMinute,
    leavesMinute: van.startMinute + Math.floor(firstWait / 60),
    backMinute: Math.ceil(finish / 60),
    overtimeMinutes: route.length > 0 ? Math.ceil(overtime / 60) : 0,
    overloadBags: overload,
  };
}

export type Figures = { metres: number; drivingMinutes: number; lateStops: number };

export function figuresOf(routes: TimedRoute[]): Figures {
  const total = (figure: (route: TimedRoute) => number): number => sumOf(routes, figure);
  return {
    metres: total(({ metres }) => metres),
    drivingMinutes: Math.round(total(({ drivingMinutes }) => drivingMinutes)),
    lateStops: total(({ stops }) => stops.filter(({ lateMinutes }) => lateMinutes > 0).length),
  };
}
