import { maxStopsPerDay } from "@hamper/domain/planner/day";
import { nearestTechnician } from "@hamper/domain/planner/nearest-technician";
import { placesOf, straightRoads } from "@hamper/domain/planner/roads";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { type Slot, workingDay } from "@hamper/domain/scheduling/slot";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, isNotNull, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { giveWay } from "../../platform/database/give-way.ts";
import { isOnDay, loadDay } from "../planner/load-day.ts";
import { routeSettingsOf } from "../planner/route-settings.ts";

/** `basis` changes when the stop moves, or any stop of its day changes hands. */
export type Nearest = { technicianId: string | undefined; basis: string };

/**
 * Whose route a stop lengthens least, where the shop is set and a route has room. This is most of Auto-assign's
 * work, so it is done ahead of the transaction, which passes that answer as `earlier` and keeps it if it still holds.
 */
export async function findNearest(
  db: Database,
  partner: Partner,
  order: StoredOrder,
  leg: LegKind,
  now: Date,
  earlier?: Nearest,
): Promise<Nearest | undefined> {
  if (!(await routeSettingsOf(db, partner.id)).shop) return undefined;
  const date = drivingDate(partner, order[leg], now);
  const { startMinute, endMinute } = order[leg];
  const basis = JSON.stringify([
    date,
    startMinute,
    endMinute,
    order.address,
    await assignmentsOn(db, partner, date, now),
  ]);
  if (earlier?.basis === basis) return earlier;

  const { day, settings } = await loadDay(db, partner, { date, scope: "all" }, now);
  if (day.stops.length > maxStopsPerDay) return { technicianId: undefined, basis };
  await giveWay();
  // Straight lines, because the order may be locked meanwhile and must not wait for a road server.
  return {
    technicianId: nearestTechnician(day, straightRoads(placesOf(day), settings), `${order.id}:${leg}`),
    basis,
  };
}

/** An overdue stop is driven today. */
export function drivingDate({ settings }: Partner, slot: Slot, now: Date): IsoDate {
  const today = workingDayAt(settings, now);
  const isOverdue = workingDay(slot) < today;
  return isOverdue ? today : workingDay(slot);
}

async function assignmentsOn(db: Database, partner: Partner, date: IsoDate, now: Date): Promise<string> {
  const { orderId, kind, startMinute, technicianId } = legs;
  const { digest } = await db
    .select({
      digest: sql<string>`sum(hashtext(concat(${orderId}, ${kind}, ${startMinute}, ${technicianId})))::text`,
    })
    .from(legs)
    .where(and(isOnDay(partner, date, now), isNotNull(technicianId)))
    .then(onlyRow);
  return digest;
}
