import { itemAt } from "../solver/item-at.ts";
import type { Problem } from "../solver/problem.ts";
import type { Solution } from "../solver/solve.ts";
import { type Day, type DayStop, pinnedTechnicianOf, type Routes, vanOf } from "./day.ts";
import { keepTechnicians } from "./keep-technicians.ts";
import { placeStop } from "./place-stop.ts";
import { problemOf } from "./problem-of.ts";
import type { LeftOut } from "./proposal.ts";
import type { Roads } from "./roads.ts";
import { routesUnderway, vehicleAfter } from "./underway.ts";
import { withFewerVans } from "./with-fewer-vans.ts";

export type Plan = { routes: Routes; leftOut: LeftOut[] };
type Solve = (problem: Problem) => Promise<Solution>;

/** Every stop ends up on one route, or left out with a reason. `solve` runs the solver, wherever suits the caller. */
export async function planRoutes(day: Day, roads: Roads, solve: Solve): Promise<Plan> {
  const smaller = withFewerVans(day, day.stops.length);
  const { routes, leftOut } = await planEveryVan(smaller, roads, solve);
  const routeOf = new Map(smaller.vans.map((van, index) => [van, itemAt(routes, index)]));
  return { routes: day.vans.map((van) => routeOf.get(van) ?? []), leftOut };
}

async function planEveryVan(day: Day, roads: Roads, solve: Solve): Promise<Plan> {
  const problem = problemOf(day, roads);
  const heads = routesUnderway(day);
  const leftOut = day.stops.flatMap((dayStop, stop): LeftOut[] => {
    const reason = barrierTo(day, dayStop);
    return reason ? [{ stop, reason }] : [];
  });
  const settled = new Set([...heads.flat(), ...leftOut.map(({ stop }) => stop)]);
  const free = [...day.stops.keys()].filter((stop) => !settled.has(stop));

  const solution = await solve({
    ...problem,
    stops: free.map((stop) => itemAt(problem.stops, stop)),
    vehicles: heads.map((head, van) => vehicleAfter(problem, van, head)),
  });

  let routes: Routes = heads.map((head, van) => [
    ...head,
    ...itemAt(solution.routes, van).map((index) => itemAt(free, index)),
  ]);
  for (const { stop: index, reason } of solution.unplaced) {
    const stop = itemAt(free, index);
    const { pinnedTo } = itemAt(problem.stops, stop);
    // A stop that must stay with its technician is driven even if it will be late, and the plan shows that.
    if (pinnedTo === undefined) leftOut.push({ stop, reason });
    else routes = placeStop(day, problem, routes, stop, pinnedTo);
  }
  return { routes: keepTechnicians(day, routes), leftOut };
}

function barrierTo(day: Day, stop: DayStop): LeftOut["reason"] | null {
  const pinnedTo = pinnedTechnicianOf(stop);
  return stop.obstacle ?? (pinnedTo && vanOf(day, pinnedTo) < 0 ? "off_duty" : null);
}
