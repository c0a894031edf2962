import { itemAt } from "../solver/item-at.ts";
import { dubaiInstant } from "../time/dubai-time.ts";
import { appliedPlan } from "./applied-plan.ts";
import { bestPlace, costOf } from "./best-place.ts";
import { type Day, type DayStop, vanOf } from "./day.ts";
import { withStopAt } from "./plan.ts";

/** `plannedAt` is null if it is to take the best place on its route. */
type Readied = { leftBehind: boolean; plannedAt: string | null };

/**
 * For one of today's deliveries that has just become ready. A van that is out has left without it. It keeps the place
 * that it was given, unless that has passed, or another would make less late.
 */
export function onceReady(day: Day, stop: DayStop): Readied {
  const van = vanOf(day, stop.technicianId);
  const leftBehind = Boolean(day.vans[van]?.onRoad);
  const { plannedAt } = stop;
  if (van < 0 || !plannedAt || new Date(plannedAt) < dubaiInstant(day.date, day.nowMinute))
    return { leftBehind, plannedAt: null };

  const index = day.stops.indexOf(stop);
  const plan = appliedPlan({ ...day, stops: day.stops.with(index, { ...stop, hold: null }) });
  const place = bestPlace(plan, index, [van]);
  const [kept, best] = [plan, place ? withStopAt(plan, index, place) : plan].map(
    ({ problem, routes }) => costOf(problem, van, itemAt(routes, van)).delay,
  );
  return { leftBehind, plannedAt: kept === best ? plannedAt : null };
}
