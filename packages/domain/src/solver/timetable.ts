import { itemAt } from "./item-at.ts";
import type { Matrix, Problem, Route, Stop } from "./problem.ts";

export type Timetable = {
  calls: Call[];
  /** The stop before which it goes back for deliveries. */
  fetchBefore: number | undefined;
  distance: number;
  /** When the vehicle reaches its end place, and how long after the end of its shift that is. */
  finish: number;
  overtime: number;
  /** How far the fullest point of the route is above capacity. */
  overload: number;
};

/** `start` is when service starts, and `lateness` how long after the window closed that is. */
type Call = { stop: number; arrival: number; start: number; departure: number; lateness: number };

/**
 * Times any route, including one that breaks the rules, such as a route put together by hand.
 * A vehicle that has left goes back to its end place, once, before the first delivery that it does not carry.
 */
export function timetable(problem: Problem, vehicle: number, route: Route): Timetable {
  const { startPlace, endPlace, shiftStart, shiftEnd, capacity, underway } = itemAt(
    problem.vehicles,
    vehicle,
  );
  let load = route.reduce(
    (sum, stop) => sum + itemAt(problem.stops, stop).delivery,
    underway?.collected ?? 0,
  );
  let peakLoad = load;
  let here = startPlace;
  let departure = shiftStart;
  let distance = 0;
  const fetchBefore = underway && route.find((stop) => !isCarried(vehicle, itemAt(problem.stops, stop)));

  const calls = route.map((stop) => {
    const { place, opens, closes, serviceTime, delivery, pickup } = itemAt(problem.stops, stop);
    if (stop === fetchBefore) {
      departure += between(problem.travelTimes, here, endPlace) + serviceTime;
      distance += between(problem.distances, here, endPlace);
      here = endPlace;
    }
    const arrival = departure + between(problem.travelTimes, here, place);
    const start = Math.max(arrival, opens);
    departure = start + serviceTime;
    distance += between(problem.distances, here, place);
    load += pickup - delivery;
    peakLoad = Math.max(peakLoad, load);
    here = place;
    return { stop, arrival, start, departure, lateness: Math.max(0, start - closes) };
  });

  const finish = departure + between(problem.travelTimes, here, endPlace);
  return {
    calls,
    fetchBefore,
    distance: distance + between(problem.distances, here, endPlace),
    finish,
    overtime: Math.max(0, finish - shiftEnd),
    overload: Math.max(0, peakLoad - capacity),
  };
}

function isCarried(vehicle: number, { delivery, pinnedTo, atDepot }: Stop): boolean {
  return delivery === 0 || (pinnedTo === vehicle && !atDepot);
}

function between(matrix: Matrix, from: number, to: number): number {
  return itemAt(itemAt(matrix, from), to);
}
