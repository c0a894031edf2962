import { cheapestInsertion } from "../solver/cheapest-insertion.ts";
import { itemAt } from "../solver/item-at.ts";
import { type Day, vanOf } from "./day.ts";
import { placeStop, routesUnderway } from "./place-stop.ts";
import { problemOf } from "./problem-of.ts";
import type { Roads } from "./roads.ts";

/** The technician whose route an unassigned stop lengthens least, without making anything late. */
export function nearestTechnician(day: Day, roads: Roads, stopId: string): string | undefined {
  const wanted = day.stops.findIndex(({ id }) => id === stopId);
  if (!day.stops[wanted]?.location) return undefined;

  const problem = problemOf(day, roads);
  let routes = routesUnderway(day);
  for (const [index, { technicianId, location, hold }] of day.stops.entries()) {
    const van = vanOf(day, technicianId);
    if (van >= 0 && location && hold !== "underway") routes = placeStop(day, problem, routes, index, van);
  }
  const insertion = cheapestInsertion(problem, routes, wanted);
  return insertion ? itemAt(day.vans, insertion.vehicle).technicianId : undefined;
}
