import { checkProblem } from "./check-problem.ts";
import { GapFinder } from "./gap-finder.ts";
import { itemAt } from "./item-at.ts";
import { roadsOf } from "./network.ts";
import type { Problem, Route } from "./problem.ts";
import { Tour, Visit } from "./tour.ts";

/** `position` is the index the stop would have in the vehicle's route. */
export type Insertion = { vehicle: number; position: number; addedDistance: number };

/**
 * Where a stop that is in none of the routes adds the least distance and breaks no rule, or null.
 * A route that is already late or overloaded takes no more.
 */
export function cheapestInsertion(
  problem: Problem,
  routes: readonly Route[],
  stop: number,
): Insertion | null {
  checkProblem(problem);
  const finder = new GapFinder(visitTo(problem, stop));
  routes.forEach((route, vehicle) => {
    const tour = new Tour(problem, vehicle);
    tour.assign(route.map((index) => visitTo(problem, index)));
    if (tour.isFeasible()) finder.tryTour(tour);
  });

  const { after, addedDistance } = finder;
  if (!after?.tour) return null;
  return { vehicle: after.tour.index, position: after.tour.visits().indexOf(after) + 1, addedDistance };
}

/** Puts one vehicle's stops in order, each in turn where it adds least. Those that fit nowhere come last. */
export function routeByInsertion(problem: Problem, vehicle: number, stops: readonly number[]): Route {
  const tour = new Tour(problem, vehicle);
  const misfits: number[] = [];
  for (const stop of stops) {
    const visit = visitTo(problem, stop);
    const finder = new GapFinder(visit);
    finder.tryTour(tour);
    if (finder.after) tour.insert(visit, finder.after);
    else misfits.push(stop);
  }
  return [...tour.visits().map(({ index }) => index), ...misfits];
}

function visitTo(problem: Problem, index: number): Visit {
  const stop = itemAt(problem.stops, index);
  return new Visit(index, stop, roadsOf(problem, stop.place));
}
