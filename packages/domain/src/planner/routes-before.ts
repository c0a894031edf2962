import { itemAt } from "../solver/item-at.ts";
import { inDrivingOrder } from "../stops/driving-order.ts";
import { type Day, type Routes, vanOf } from "./day.ts";

/**
 * How a plan's stops would be driven without it: by the technicians who have them, in the order that
 * their phones show. The unassigned are dealt out in turn, so that both sides count the same stops.
 */
export function routesBefore(day: Day, planned: Routes): Routes {
  const stops = inDrivingOrder(
    planned.flat().map((index) => ({ ...itemAt(day.stops, index), finishedAt: null, index })),
  );
  const routes: number[][] = day.vans.map(() => []);
  let turn = 0;
  for (const { technicianId, index } of stops) {
    const van = vanOf(day, technicianId);
    itemAt(routes, van < 0 ? turn++ % routes.length : van).push(index);
  }
  return routes;
}
