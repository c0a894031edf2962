import type { Problem, Route } from "../solver/problem.ts";
import type { Solution } from "../solver/solve.ts";

/** Everything wrong with a solution. It shares no code with the solver, so that they cannot err together. */
export function brokenRules(problem: Problem, { routes, unplaced, distance }: Solution) {
  const faults = routes.flatMap((route, vehicle) => routeFaults(problem, vehicle, route));
  if (routes.length !== problem.vehicles.length) faults.push("there is not one route for each vehicle");

  const mentioned = [...routes.flat(), ...unplaced.map(({ stop }) => stop)].sort((a, b) => a - b);
  if (mentioned.join() !== [...problem.stops.keys()].join()) faults.push("a stop is missing or repeated");

  const driven = routes.reduce((sum, route, vehicle) => sum + routeDistance(problem, vehicle, route), 0);
  if (driven !== distance) faults.push(`the distance is ${driven}, not ${distance}`);
  return faults;
}

function routeFaults({ stops, vehicles, travelTimes }: Problem, vehicle: number, route: Route) {
  if (route.length === 0) return [];
  const van = vehicles[vehicle];
  const faults: string[] = [];

  let clock = van.shiftStart;
  let here = van.startPlace;
  for (const index of route) {
    const stop = stops[index];
    clock = Math.max(stop.opens, clock + travelTimes[here][stop.place]);
    if (clock > stop.closes) faults.push(`stop ${index} is late`);
    if ((stop.pinnedTo ?? vehicle) !== vehicle) faults.push(`stop ${index} is pinned elsewhere`);
    if (van.underway && stop.delivery > 0 && stop.pinnedTo === undefined) {
      faults.push(`stop ${index} was never loaded`);
    }
    clock += stop.serviceTime;
    here = stop.place;
  }
  if (clock + travelTimes[here][van.endPlace] > van.shiftEnd) faults.push(`vehicle ${vehicle} is back late`);

  for (let served = 0; served <= route.length; served++) {
    const loads = route.map((index, position) => stops[index][position < served ? "pickup" : "delivery"]);
    const load = loads.reduce((sum, each) => sum + each, van.underway?.collected ?? 0);
    if (load > van.capacity) faults.push(`vehicle ${vehicle} is overloaded after ${served} stops`);
  }
  return faults;
}

function routeDistance({ stops, vehicles, distances }: Problem, vehicle: number, route: Route) {
  const { startPlace, endPlace } = vehicles[vehicle];
  const places = [startPlace, ...route.map((index) => stops[index].place), endPlace];
  return places.slice(1).reduce((sum, place, leg) => sum + distances[places[leg]][place], 0);
}
