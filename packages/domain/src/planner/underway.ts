import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route, Vehicle } from "../solver/problem.ts";
import { timetable } from "../solver/timetable.ts";
import type { Day, Routes } from "./day.ts";

/** The routes before anything is planned: each van's stops that are under way. */
export function routesUnderway({ vans, stops }: Day): Routes {
  return vans.map(({ technicianId }) =>
    [...stops.keys()].filter((index) => {
      const stop = itemAt(stops, index);
      return stop.hold === "underway" && !stop.obstacle && stop.technicianId === technicianId;
    }),
  );
}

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
