import { itemAt } from "../solver/item-at.ts";
import type { Problem, Route } from "../solver/problem.ts";
import { timetable } from "../solver/timetable.ts";
import { sumOf } from "../sum-of.ts";
import { firstFreePosition, type Place, type Plan } from "./plan.ts";

/** `delay` is the seconds by which a route misses its slots and its shift. */
type Cost = { delay: number; overload: number; distance: number };

/** A place, with what it adds to its route. */
export type Offer = Place & Cost;

/**
 * Where, on these vans' routes, a stop adds the least lateness, then the least overload, then the least distance.
 * Unlike the solver it never refuses, unless there is no van.
 */
export function bestPlace(
  plan: Plan,
  stop: number,
  vans: Iterable<number> = plan.routes.keys(),
): Offer | undefined {
  let best: Offer | undefined;
  for (const van of vans) {
    const route = itemAt(plan.routes, van).filter((other) => other !== stop);
    const before = costOf(plan.problem, van, route);
    for (let position = firstFreePosition(plan.day, route); position <= route.length; position++) {
      const after = costOf(plan.problem, van, route.toSpliced(position, 0, stop));
      const offer = {
        van,
        position,
        delay: Math.max(0, after.delay - before.delay),
        overload: Math.max(0, after.overload - before.overload),
        distance: after.distance - before.distance,
      };
      if (!best || compare(offer, best) < 0) best = offer;
    }
  }
  return best;
}

/** It makes nothing late, or later than it was, and overloads no van. */
export function fits(offer: Offer | undefined): offer is Offer {
  return offer?.delay === 0 && offer.overload === 0;
}

export function costOf(problem: Problem, van: number, route: Route): Cost {
  const { calls, overtime, overload, distance } = timetable(problem, van, route);
  return { delay: overtime + sumOf(calls, ({ lateness }) => lateness), overload, distance };
}

function compare(one: Cost, other: Cost): number {
  return one.delay - other.delay || one.overload - other.overload || one.distance - other.distance;
}
