import { dubaiInstant } from "../time/dubai-time.ts";
import type { DayStop } from "./day.ts";
import type { Plan } from "./plan.ts";
import { timeRoutes } from "./time-routes.ts";

/** When a stop will be reached, as things now stand. */
export type Forecast = {
  stop: DayStop;
  technicianId: string;
  technicianName: string;
  expectedAt: Date;
  /** How long after its slot ends that is. */
  lateMinutes: number;
  stopsBefore: number;
  /** Its route's order was chosen, and does not merely follow the slots. */
  isPlanned: boolean;
  /** Its van has left the shop. */
  hasSetOut: boolean;
};

/** By stop, in each technician's driving order. A stop that is on no route has none. */
export function forecastsOf(plan: Plan): Map<string, Forecast> {
  const forecasts = timeRoutes(plan).flatMap(({ van, stops }) => {
    const route = {
      technicianId: van.technicianId,
      technicianName: van.name,
      isPlanned: stops.some(({ stop }) => stop.plannedAt),
      hasSetOut: van.onRoad !== null,
    };
    return stops.map(({ stop, minute, lateMinutes }, stopsBefore) => ({
      ...route,
      stop,
      expectedAt: dubaiInstant(plan.day.date, minute),
      lateMinutes,
      stopsBefore,
    }));
  });
  return new Map(forecasts.map((forecast) => [forecast.stop.id, forecast]));
}
