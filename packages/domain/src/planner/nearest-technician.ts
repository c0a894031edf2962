import { cheapestInsertion, routeByInsertion } from "../solver/cheapest-insertion.ts";
import { itemAt } from "../solver/item-at.ts";
import type { Day } from "./day.ts";
import { problemOf } from "./problem-of.ts";
import type { Roads } from "./roads.ts";
import { routesUnderway, vehicleAfter } from "./underway.ts";
import { withFewerVans } from "./with-fewer-vans.ts";

/** The technician whose route an unassigned stop lengthens least, without making anything late. */
export function nearestTechnician(wholeTeam: Day, roads: Roads, stopId: string): string | undefined {
  const day = withFewerVans(wholeTeam, 1);
  const wanted = day.stops.findIndex(({ id }) => id === stopId);
  if (!day.stops[wanted]?.location) return undefined;

  const wholeDay = problemOf(day, roads);
  const vehicles = routesUnderway(day).map((head, van) => vehicleAfter(wholeDay, van, head));
  const problem = { ...wholeDay, vehicles };
  const routes = day.vans.map((van, vehicle) => {
    const stillToDrive = day.stops.flatMap(({ technicianId, location, hold }, index) =>
      technicianId === van.technicianId && location && hold !== "underway" ? index : [],
    );
    return routeByInsertion(problem, vehicle, stillToDrive);
  });
  const insertion = cheapestInsertion(problem, routes, wanted);
  return insertion ? itemAt(day.vans, insertion.vehicle).technicianId : undefined;
}
