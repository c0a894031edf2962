import { itemAt } from "../solver/item-at.ts";
import { type Day, keeperOf, type Routes } from "./day.ts";

/** Between vans that are alike, the solver's choice is arbitrary. A route goes to whoever has most of it already. */
export function keepTechnicians(day: Day, planned: Routes): Routes {
  const routes = [...planned];
  const stopsOn = (van: number): Day["stops"] => itemAt(routes, van).map((stop) => itemAt(day.stops, stop));
  const held = (by: number, routeOf: number): number =>
    stopsOn(routeOf).filter(({ technicianId }) => technicianId === itemAt(day.vans, by).technicianId).length;
  const free = [...day.vans.keys()].filter(
    (van) => !itemAt(day.vans, van).onRoad && !stopsOn(van).some(keeperOf),
  );

  for (const one of free) {
    for (const other of free.filter((van) => areAlike(day, one, van))) {
      if (held(one, other) + held(other, one) <= held(one, one) + held(other, other)) continue;
      [routes[one], routes[other]] = [itemAt(routes, other), itemAt(routes, one)];
    }
  }
  return routes;
}

function areAlike({ vans }: Day, one: number, other: number): boolean {
  const limits = ["startMinute", "endMinute", "bags"] as const;
  return limits.every((limit) => itemAt(vans, one)[limit] === itemAt(vans, other)[limit]);
}
