import type { Leg } from "@hamper/domain/orders/leg";
import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import { maxStopsPerDay, stopIdOf } from "@hamper/domain/planner/day";
import { type Forecast, forecastsOf } from "@hamper/domain/planner/forecast";
import type { Slot } from "@hamper/domain/scheduling/slot";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import { drivingDate, loadDay } from "./load-day.ts";

/** When each of a day's routed stops will be reached, by `stopIdOf`. Given a technician, it may hold only theirs. */
export async function forecastsOn(
  db: Database,
  partner: Partner,
  date: IsoDate,
  now: Date,
  technicianId?: string,
): Promise<Map<string, Forecast>> {
  const { day } = await loadDay(db, partner, date, now, technicianId);
  const stops = day.stops.filter((stop) =>
    technicianId ? stop.technicianId === technicianId : stop.technicianId,
  );
  return stops.length > maxStopsPerDay ? new Map() : forecastsOf(appliedPlan({ ...day, stops }));
}

/** A technician's, on each day on which one of these slots is driven. */
export async function forecastsFor(
  db: Database,
  partner: Partner,
  technicianId: string,
  slots: Slot[],
  now: Date,
): Promise<Map<string, Forecast>> {
  const forecasts: [string, Forecast][] = [];
  for (const date of new Set(slots.map((slot) => drivingDate(partner, slot, now))))
    forecasts.push(...(await forecastsOn(db, partner, date, now, technicianId)));
  return new Map(forecasts);
}

export async function forecastOfLeg(
  db: Database,
  partner: Partner,
  orderId: string,
  leg: Leg,
  now: Date,
): Promise<Forecast | undefined> {
  if (!leg.technicianId || leg.outcome) return undefined;
  return (await forecastsFor(db, partner, leg.technicianId, [leg], now)).get(stopIdOf(orderId, leg.kind));
}
