import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route } from "../solver/problem.ts";
import type { Day, DayStop } from "./day.ts";

/** For each of a day's vans, indexes into the day's stops, in driving order. */
type Routes = readonly Route[];

/** A day and who drives what. Stops and vans are known by their indexes, which are the problem's too. */
export type Plan = { day: Day; problem: Problem; routes: Routes };

/** A place on a van's route, counted as if the stop that goes there were not on it. */
export type Place = { van: number; position: number };

/** Puts a stop on a route, taking it from any other. */
export function withStopAt(plan: Plan, stop: number, { van, position }: Place): Plan {
  const given = withTechnician(plan, stop, itemAt(plan.day.vans, van).technicianId);
  const routes = withoutStop(given, stop).routes;
  return { ...given, routes: routes.with(van, itemAt(routes, van).toSpliced(position, 0, stop)) };
}

export function withoutStop(plan: Plan, stop: number): Plan {
  const routes = plan.routes.map((route) =>
    route.includes(stop) ? route.filter((other) => other !== stop) : route,
  );
  return { ...plan, routes };
}

/** Whoever takes a stop over starts it afresh, without its bags. Its place on a route is the caller's to settle. */
export function withTechnician(plan: Plan, stop: number, technicianId: string | null): Plan {
  if (itemAt(plan.day.stops, stop).technicianId === technicianId) return plan;
  const afresh = { hold: null, pinnedTo: null, isStarted: false, arrivedMinute: null, isLoaded: false };
  const unpinned = { ...itemAt(plan.problem.stops, stop), pinnedTo: undefined, atDepot: true };
  return {
    ...withStop(plan, stop, { ...afresh, technicianId, plannedAt: null }),
    problem: { ...plan.problem, stops: plan.problem.stops.with(stop, unpinned) },
  };
}

export function withStop(plan: Plan, stop: number, changes: Partial<DayStop>): Plan {
  const stops = plan.day.stops.with(stop, { ...itemAt(plan.day.stops, stop), ...changes });
  return { ...plan, day: { ...plan.day, stops } };
}

export function stopsOn({ day, routes }: Plan, van: number): DayStop[] {
  return itemAt(routes, van).map((stop) => itemAt(day.stops, stop));
}

/** Nothing goes ahead of a stop that is under way. */
export function firstFreePosition(day: Day, route: Route): number {
  return route.findLastIndex((stop) => itemAt(day.stops, stop).hold === "underway") + 1;
}
