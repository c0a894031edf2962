import type { Problem } from "./problem.ts";
import { timetable } from "./timetable.ts";

export type UnplacedReason =
  "no_vehicle" | "over_capacity" | "window_unreachable" | "outside_shift" | "no_room";

/** Tries the stop alone on each of these vehicles, and names the rule that stops the vehicle that gets furthest. */
export function unplacedReason(problem: Problem, stop: number, vehicles: number[]): UnplacedReason {
  const trips = vehicles.map((vehicle) => timetable(problem, vehicle, [stop]));
  if (trips.length === 0) return "no_vehicle";
  const carried = trips.filter((trip) => trip.overload === 0);
  if (carried.length === 0) return "over_capacity";
  const punctual = carried.filter((trip) => trip.calls.every((call) => call.lateness === 0));
  if (punctual.length === 0) return "window_unreachable";
  return punctual.some((trip) => trip.overtime === 0) ? "no_room" : "outside_shift";
}
