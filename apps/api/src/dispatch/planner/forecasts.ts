import type { Leg } from "@hamper/domain/orders/leg";
import { stopIdOf } from "@hamper/domain/planner/day";
import type { Forecast } from "@hamper/domain/planner/forecast";
import { forecastsOf } from "@hamper/domain/planner/forecast";
import type { Slot } from "@hamper/domain/scheduling/slot";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import { drivingDate, loadDay } from "./load-day.ts";

/** When a technician will reach each of their stops, by `stopIdOf`, on the days on which these slots are driven. */
export async function forecastsFor(
  db: Database,
  partner: Partner,
  technicianId: string,
  slots: Slot[],
  now: Date,
): Promise<Map<string, Forecast>> {
  const forecasts = new Map<string, Forecast>();
  for (const date of new Set(slots.map((slot) => drivingDate(partner, slot, now)))) {
    const { day } = await loadDay(db, partner, date, now, technicianId);
    for (const forecast of forecastsOf(day, technicianId)) forecasts.set(forecast.stop.id, forecast);
  }
  return forecasts;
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
