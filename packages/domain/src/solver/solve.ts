import { anneal } from "./anneal.ts";
import { type Budget, startBudget } from "./budget.ts";
import { checkProblem } from "./check-problem.ts";
import { Draft } from "./draft.ts";
import { findNeighbours } from "./neighbours.ts";
import { roadsOf } from "./network.ts";
import type { Problem, Route } from "./problem.ts";
import { Random } from "./random.ts";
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

  const best =
    tours.length > 0 && visits.length > 0
      ? anneal(new Draft(tours, visits), progress, new Random(seed))
      : tours.map(() => []);

  const routes = best.map((tour) => tour.map((visit) => visit.index));
  const placed = new Set(routes.flat());
  return {
    routes,
    unplaced: [...problem.stops.keys()]
      .filter((stop) => !placed.has(stop))
      .map((stop) => ({ stop, reason: unplacedReason(problem, stop) })),
    distance: routes.reduce((sum, route, vehicle) => sum + timetable(problem, vehicle, route).distance, 0),
  };
}
