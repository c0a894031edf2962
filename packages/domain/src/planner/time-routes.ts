import { itemAt } from "../solver/item-at.ts";
import type { Problem } from "../solver/problem.ts";
import { timetable } from "../solver/timetable.ts";
import { sumOf } from "../sum-of.ts";
import type { Day, DayStop, Routes, Van } from "./day.ts";
import { promisedBy } from "./problem-of.ts";

/** `minute` is when the technician is at the door, which is never before the slot opens. */
type TimedStop = { index: number; stop: DayStop; minute: number; lateMinutes: number };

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

export function timeRoutes(day: Day, problem: Problem, routes: Routes): TimedRoute[] {
  return routes.map((route, vehicle) => {
    const van = itemAt(day.vans, vehicle);
    const { calls, distance, finish, overtime, overload } = timetable(problem, vehicle, route);
    const standing = sumOf(calls, ({ arrival, departure }) => departure - arrival);
    const [firstWait = 0] = calls.map(({ arrival, start }) => start - arrival);
    return {
      van,
      stops: calls.map(({ stop: index, start }) => {
        const stop = itemAt(day.stops, index);
        const minute = Math.ceil(start / 60);
        return { index, stop, minute, lateMinutes: Math.max(0, minute - promisedBy(day, stop)) };
      }),
      metres: distance,
      drivingMinutes: (finish - standing) / 60 - van.startMinute,
      leavesMinute: van.startMinute + Math.floor(firstWait / 60),
      backMinute: Math.ceil(finish / 60),
      overtimeMinutes: Math.ceil(overtime / 60),
      overloadBags: overload,
    };
  });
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
