import { itemAt } from "../solver/item-at.ts";
import { type Day, pinnedTechnicianOf, type Routes, vanOf } from "./day.ts";
import { kindOf } from "./with-fewer-vans.ts";

/** Between vans that are alike, the solver's choice is arbitrary. A route goes to whoever has most of it already. */
export function keepTechnicians(day: Day, planned: Routes): Routes {
  const routes = [...planned];
  const stopsOn = (van: number): Day["stops"] => itemAt(routes, van).map((stop) => itemAt(day.stops, stop));
  const held = (by: number, routeOf: number): number =>
    stopsOn(routeOf).filter(({ technicianId }) => technicianId === itemAt(day.vans, by).technicianId).length;
  const free = new Set(
    [...day.vans.keys()].filter(
      (van) => !itemAt(day.vans, van).onRoad && !stopsOn(van).some(pinnedTechnicianOf),
    ),
  );

  for (const one of free) {
    // A swap gains only if a route holds stops of the other van's technician.
    const holders = new Set(stopsOn(one).map(({ technicianId }) => vanOf(day, technicianId)));
    for (const other of holders) {
      if (!free.has(other) || kindOf(itemAt(day.vans, one)) !== kindOf(itemAt(day.vans, other))) continue;
      if (held(one, other) + held(other, one) <= held(one, one) + held(other, other)) continue;
      [routes[one], routes[other]] = [itemAt(routes, other), itemAt(routes, one)];
      // Both go to the back, to be looked at again with their new routes.
      for (const van of [one, other]) {
        free.delete(van);
        free.add(van);
      }
    }
  }
  return routes;
}
