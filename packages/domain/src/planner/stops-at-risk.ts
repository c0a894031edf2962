import * as v from "valibot";
import { legKinds } from "../scheduling/leg-kind.ts";
import type { Day } from "./day.ts";
import { forecastsOf } from "./forecast.ts";
import { promisedBy } from "./problem-of.ts";

const StopAtRisk = v.object({ orderId: v.string(), leg: v.picklist(legKinds), expectedAt: v.string() });

export const StopsAtRisk = v.object({ today: v.string(), stops: v.array(StopAtRisk) });
export type StopsAtRisk = v.InferOutput<typeof StopsAtRisk>;

/** The stops that will miss a slot which has yet to end. Once it has, they are overdue instead. */
export function stopsAtRisk(day: Day): StopsAtRisk {
  const stops = day.vans
    .flatMap(({ technicianId }) => forecastsOf(day, technicianId))
    .filter(({ stop, lateMinutes }) => lateMinutes > 0 && promisedBy(day, stop) > day.nowMinute)
    .map(({ stop: { orderId, leg }, expectedAt }) => ({
      orderId,
      leg,
      expectedAt: expectedAt.toISOString(),
    }));
  return { today: day.date, stops };
}
