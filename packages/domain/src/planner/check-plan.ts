import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { dubaiDate, minuteMs } from "../time/dubai-time.ts";
import { type Day, type Routes, vanOf } from "./day.ts";
import type { ChosenPlan } from "./proposal.ts";

/** Today's plan counts on vans setting out when it was made. */
const freshForMinutes = 15;

export function checkFresh(plan: ChosenPlan, fingerprint: string, now: Date): void {
  const isOld =
    plan.date <= dubaiDate(now) && now.getTime() - Date.parse(plan.madeAt) > freshForMinutes * minuteMs;
  if (isOld || plan.fingerprint !== fingerprint) throw new Refusal("stale_version", m.planner_stale());
}

/** The office may choose to be late or overloaded, but not to move a held stop or to drive one twice. */
export function readRoutes(day: Day, plan: ChosenPlan): Routes {
  const refusal = new Refusal("invalid", m.planner_routes_invalid(), "routes");
  const routes: number[][] = day.vans.map(() => []);
  const unused = new Map(day.stops.map((stop, index) => [stop.id, { stop, index }]));

  for (const { technicianId, stops } of plan.routes) {
    for (const { id } of stops) {
      const route = routes[vanOf(day, technicianId)];
      const found = unused.get(id);
      if (!route || !found || found.stop.obstacle) throw refusal;
      if (found.stop.hold && found.stop.technicianId !== technicianId) throw refusal;
      route.push(found.index);
      unused.delete(id);
    }
  }
  return routes;
}
