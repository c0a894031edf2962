import { dubaiInstant } from "../time/dubai-time.ts";
import { appliedPlan } from "./applied-plan.ts";
import { type Day, type DayStop, maxStopsPerDay, vanOf } from "./day.ts";
import { timeRoute } from "./time-routes.ts";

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

/** One route in driving order. Timed alone, it needs no distances to anybody else's stops. */
export function forecastsOf(day: Day, technicianId: string): Forecast[] {
  const theirs = day.stops.filter((stop) => stop.technicianId === technicianId);
  const vehicle = vanOf(day, technicianId);
  if (vehicle < 0 || theirs.length === 0 || theirs.length > maxStopsPerDay) return [];
  const { van, stops } = timeRoute(appliedPlan({ ...day, stops: theirs }), vehicle);
  const isPlanned = stops.some(({ stop }) => stop.plannedAt);
  return stops.map(({ stop, minute, lateMinutes }, stopsBefore) => ({
    stop,
    technicianId,
    technicianName: van.name,
    expectedAt: dubaiInstant(day.date, minute),
    lateMinutes,
    stopsBefore,
    isPlanned,
    hasSetOut: van.onRoad !== null,
  }));
}
