import { itemAt } from "../solver/item-at.ts";
import { bestPlace, fits } from "./best-place.ts";
import { type Plan, withStopAt } from "./plan.ts";

/** Puts each stop at its best place, and moves no other. One that fits nowhere is left as it is. */
export function placeStops(plan: Plan, stops: number[]): Plan {
  return tightestFirst(plan, stops).reduce((placed, stop) => {
    const place = bestPlace(placed, stop);
    return fits(place) ? withStopAt(placed, stop, place) : placed;
  }, plan);
}

/** An all-day delivery fits around a one-hour pickup, and not the other way about. */
export function tightestFirst({ problem }: Plan, stops: number[]): number[] {
  return stops.toSorted((a, b) => {
    const [one, other] = [itemAt(problem.stops, a), itemAt(problem.stops, b)];
    return one.closes - one.opens - (other.closes - other.opens) || one.closes - other.closes;
  });
}
