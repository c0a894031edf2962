import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route, Vehicle } from "../solver/problem.ts";
import { timetable } from "../solver/timetable.ts";

/** The van as it will be once the stops that are under way are done. */
export function vehicleAfter(problem: Problem, van: number, head: Route): Vehicle {
  const vehicle = itemAt(problem.vehicles, van);
  const last = timetable(problem, van, head).calls.at(-1);
  if (!last) return vehicle;
  const collected = head.reduce(
    (bags, stop) => bags + itemAt(problem.stops, stop).pickup,
    vehicle.underway?.collected ?? 0,
  );
  return {
    ...vehicle,
    startPlace: itemAt(problem.stops, last.stop).place,
    shiftStart: last.departure,
    underway: { collected },
  };
}
