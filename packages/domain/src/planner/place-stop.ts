import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route } from "../solver/problem.ts";
import { timetable } from "../solver/timetable.ts";
import type { Day, Routes } from "./day.ts";

/**
 * Puts a stop on a van's route, taking it from any other. Unlike the solver it never refuses:
 * it picks the position that adds the least lateness, then the least overload, then the least distance.
 */
export function placeStop(day: Day, problem: Problem, routes: Routes, stop: number, van: number): Routes {
  const without = routes.map((route) => route.filter((other) => other !== stop));
  const route = itemAt(without, van);
  const options = [...route.keys(), route.length].slice(firstFreePosition(day, route)).map((position) => {
    const option = route.toSpliced(position, 0, stop);
    const { calls, overtime, overload, distance } = timetable(problem, van, option);
    return {
      option,
      overload,
      distance,
      delay: calls.reduce((sum, { lateness }) => sum + lateness, overtime),
    };
  });
  options.sort((a, b) => a.delay - b.delay || a.overload - b.overload || a.distance - b.distance);
  return without.with(van, itemAt(options, 0).option);
}

/** Nothing goes ahead of a stop that is under way. */
export function firstFreePosition(day: Day, route: Route): number {
  return route.findLastIndex((stop) => itemAt(day.stops, stop).hold === "underway") + 1;
}
