import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route } from "../solver/problem.ts";
import type { Solution } from "../solver/solve.ts";
import { sumOf } from "../sum-of.ts";
import { bestPlace, costOf } from "./best-place.ts";
import { type DayStop, pinnedTechnicianOf, vanOf } from "./day.ts";
import { placeStops } from "./place-stops.ts";
import { firstFreePosition, type Plan, withStopAt, withTechnician } from "./plan.ts";
import { timeRoutes } from "./time-routes.ts";
import { vehicleAfter } from "./vehicle-after.ts";

/** A stop changes technician only to save more than this. */
const changeCostMetres = 2000;
/** A technician's own stops are put in another order only to save more than this. */
const reorderCostMetres = 300;

export type Solve = (problem: Problem) => Promise<Solution>;

/**
 * Places the stops that have no route, and shortens the driving. No stop that is on a route comes off one, and if
 * nothing is gained the plan is given back as it was. `solve` runs the solver, wherever suits the caller.
 */
export async function improvePlan(plan: Plan, solve: Solve): Promise<Plan> {
  const { day, problem } = plan;
  const heads = plan.routes.map((route) => route.slice(0, firstFreePosition(day, route)));
  const settled = new Set(heads.flat());
  const free = [...day.stops.keys()].filter(
    (stop) => !settled.has(stop) && isDrivable(plan, itemAt(day.stops, stop)),
  );
  const indexOf = new Map(free.map((stop, index) => [stop, index]));

  const solution = await solve({
    ...problem,
    stops: free.map((stop) => itemAt(problem.stops, stop)),
    vehicles: heads.map((head, van) => vehicleAfter(problem, van, head)),
    current: {
      routes: plan.routes.map((route) => route.flatMap((stop) => indexOf.get(stop) ?? [])),
      changeCost: changeCostMetres,
    },
  });

  const routes = heads.map((head, van) => [
    ...head,
    ...itemAt(solution.routes, van).map((index) => itemAt(free, index)),
  ]);
  const unplaced = solution.unplaced.map(({ stop }) => itemAt(free, stop));
  const whole = withLeftovers(withRoutes(plan, routes), unplaced);
  const searched = withoutIdleMoves(plan, withLateStopsMoved(whole));
  const improved = {
    ...searched,
    routes: searched.routes.map((_, van) => unlessTrifling(plan, searched, van)),
  };
  // The search drops what cannot be on time, and knows of no trip back to the shop, so it may do worse.
  if (isBetter(scoreOf(plan, improved), scoreOf(plan, plan))) return improved;
  return placeStops(
    plan,
    free.filter((stop) => !isRouted(plan, stop)),
  );
}

function isDrivable({ day }: Plan, stop: DayStop): boolean {
  const pinnedTo = pinnedTechnicianOf(stop);
  return !stop.obstacle && (pinnedTo ? vanOf(day, pinnedTo) >= 0 : stop.location !== null);
}

function isRouted({ routes }: Plan, stop: number): boolean {
  return routes.some((route) => route.includes(stop));
}

function withRoutes(plan: Plan, routes: Route[]): Plan {
  let given: Plan = { ...plan, routes };
  for (const [van, route] of routes.entries())
    for (const stop of route) given = withTechnician(given, stop, itemAt(plan.day.vans, van).technicianId);
  return given;
}

/** A stop that has a van keeps it, even if it will be late. The others may yet fit a van that goes back to the shop. */
function withLeftovers(searched: Plan, unplaced: number[]): Plan {
  let plan = searched;
  for (const stop of unplaced) {
    const van = vanOf(plan.day, itemAt(plan.day.stops, stop).technicianId);
    const place = van < 0 ? undefined : bestPlace(plan, stop, [van]);
    if (place) plan = withStopAt(plan, stop, place);
  }
  return placeStops(
    plan,
    unplaced.filter((stop) => !isRouted(plan, stop)),
  );
}

/** A leftover may have made other stops late, and the search has not seen that. */
function withLateStopsMoved(plan: Plan): Plan {
  const late = timeRoutes(plan).flatMap(({ stops }) =>
    stops.filter(
      ({ stop, minute, index }) =>
        !pinnedTechnicianOf(stop) && minute * 60 > itemAt(plan.problem.stops, index).closes,
    ),
  );
  return placeStops(
    plan,
    late.map(({ index }) => index),
  );
}

function unlessTrifling(before: Plan, after: Plan, van: number): Route {
  const [was, route] = [itemAt(before.routes, van), itemAt(after.routes, van)];
  if (was.length !== route.length || !was.every((stop) => route.includes(stop))) return route;
  const [old, fresh] = [costOf(before.problem, van, was), costOf(after.problem, van, route)];
  const gain =
    old.delay - fresh.delay ||
    old.overload - fresh.overload ||
    old.distance - fresh.distance - reorderCostMetres;
  return gain > 0 ? route : was;
}

/** Gives back each stop whose change of technician gains too little. */
function withoutIdleMoves(before: Plan, searched: Plan): Plan {
  let plan = searched;
  for (const [van, route] of before.routes.entries())
    for (const stop of route.filter((other) => !itemAt(searched.routes, van).includes(other))) {
      const place = bestPlace(plan, stop, [van]);
      const back = place ? withStopAt(plan, stop, place) : plan;
      if (!isBetter(scoreOf(before, plan), scoreOf(before, back))) plan = back;
    }
  return plan;
}

/** Less is better, and each figure outweighs those after it. */
type Score = [delay: number, overload: number, leftOut: number, metres: number];

function scoreOf(before: Plan, { day, problem, routes }: Plan): Score {
  const costs = routes.map((route, van) => costOf(problem, van, route));
  const moved = before.routes.flatMap((was, van) =>
    was.filter((stop) => !itemAt(routes, van).includes(stop)),
  );
  return [
    sumOf(costs, ({ delay }) => delay),
    sumOf(costs, ({ overload }) => overload),
    day.stops.length - routes.flat().length,
    sumOf(costs, ({ distance }) => distance) + moved.length * changeCostMetres,
  ];
}

function isBetter(one: Score, other: Score): boolean {
  return (one.map((figure, index) => figure - itemAt(other, index)).find(Boolean) ?? 0) < 0;
}
