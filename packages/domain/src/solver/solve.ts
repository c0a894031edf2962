import { anneal } from "./anneal.ts";
import { type Budget, startBudget } from "./budget.ts";
import { checkProblem } from "./check-problem.ts";
import { Draft } from "./draft.ts";
import { itemAt } from "./item-at.ts";
import { findNeighbours } from "./neighbours.ts";
import { roadsOf } from "./network.ts";
import { mayServe, type Problem, type Route } from "./problem.ts";
import { Random } from "./random.ts";
import { startFrom } from "./start-from.ts";
import { timetable } from "./timetable.ts";
import { Tour, Visit } from "./tour.ts";
import { type UnplacedReason, unplacedReason } from "./unplaced-reason.ts";

export type Solution = {
  /** One for each vehicle, empty if it has nothing to do. */
  routes: Route[];
  unplaced: { stop: number; reason: UnplacedReason }[];
  distance: number;
};

/** Seeks to place the most pinned stops, then the most stops, then to drive the least. It breaks no rule. */
export function solve(problem: Problem, budget: Budget, seed: number = 1): Solution {
  const progress = startBudget(budget);
  checkProblem(problem);
  const tours = problem.vehicles.map((_, vehicle) => new Tour(problem, vehicle));
  const visits = problem.stops.map((stop, index) => new Visit(index, stop, roadsOf(problem, stop.place)));
  findNeighbours(visits);

  const draft = new Draft(tours, visits);
  if (problem.current) startFrom(draft, problem.current);
  const best =
    tours.length > 0 && visits.length > 0 ? anneal(draft, progress, new Random(seed)) : draft.plan();

  const routes = best.map((tour) => tour.map((visit) => visit.index));
  const placed = new Set(routes.flat());
  return {
    routes,
    unplaced: [...problem.stops.keys()]
      .filter((stop) => !placed.has(stop))
      .map((stop) => ({ stop, reason: unplacedReason(problem, stop, servers(problem, stop)) })),
    distance: routes.reduce((sum, route, vehicle) => sum + timetable(problem, vehicle, route).distance, 0),
  };
}

function servers({ vehicles, stops }: Problem, stop: number): number[] {
  return vehicles.flatMap((vehicle, index) => (mayServe(index, vehicle, itemAt(stops, stop)) ? index : []));
}
