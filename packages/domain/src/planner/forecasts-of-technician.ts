import { appliedPlan } from "./applied-plan.ts";
import { type Day, maxStopsPerDay } from "./day.ts";
import { type Forecast, forecastsOf } from "./forecast.ts";

/** One route in driving order. Timed alone, it needs no distances to anybody else's stops. */
export function forecastsOfTechnician(day: Day, technicianId: string): Forecast[] {
  const stops = day.stops.filter((stop) => stop.technicianId === technicianId);
  if (stops.length === 0 || stops.length > maxStopsPerDay) return [];
  return [...forecastsOf(appliedPlan({ ...day, stops })).values()];
}
