import { inDrivingOrder } from "../stops/driving-order.ts";
import { bestPlace } from "./best-place.ts";
import type { Day } from "./day.ts";
import { type Plan, withStopAt } from "./plan.ts";
import { problemOf } from "./problem-of.ts";
import { knownRoads } from "./roads.ts";

/**
 * The day as its technicians have it, which the planner, the phones and the customers' pages all show.
 * Stops that are under way come first, and then the saved order. One that was given to a technician since goes where
 * it fits best. A route that was never planned goes by its slots.
 */
export function appliedPlan(day: Day): Plan {
  const queue = inDrivingOrder(
    day.stops.map((stop, index) => ({ ...stop, index, expectedAt: stop.plannedAt, finishedAt: null })),
  ).filter(({ technicianId, obstacle }) => technicianId && !obstacle);
  const latecomers: { index: number; van: number }[] = [];

  const routes = day.vans.map(({ technicianId }, van) => {
    const theirs = queue.filter((stop) => stop.technicianId === technicianId);
    const isPlanned = theirs.some(({ plannedAt }) => plannedAt);
    const underway = theirs.filter(({ hold }) => hold === "underway");
    const rest = theirs.filter(({ hold }) => hold !== "underway");
    for (const { index, plannedAt } of rest) if (isPlanned && !plannedAt) latecomers.push({ index, van });
    return [
      ...underway.filter(({ arrivedMinute }) => arrivedMinute !== null),
      ...underway.filter(({ arrivedMinute }) => arrivedMinute === null),
      ...rest.filter(({ plannedAt }) => plannedAt || !isPlanned),
    ].map(({ index }) => index);
  });

  let plan: Plan = { day, problem: problemOf(day, knownRoads(day)), routes };
  for (const { index, van } of latecomers) {
    const place = bestPlace(plan, index, [van]);
    if (place) plan = withStopAt(plan, index, place);
  }
  return plan;
}
