import { maxStopsPerDay } from "@hamper/domain/planner/day";
import { nearestTechnician } from "@hamper/domain/planner/nearest-technician";
import { placesOf, straightRoads } from "@hamper/domain/planner/roads";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, isNotNull, sql } from "drizzle-orm";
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
  order: StoredOrder,
  leg: LegKind,
  now: Date,
  earlier?: Nearest,
): Promise<Nearest | undefined> {
  const { partnerId } = order;
  if (!(await routeSettingsOf(db, partnerId)).shop) return undefined;
  const date = drivingDate(order, leg, now);
  const { startMinute, endMinute } = order[leg];
  const basis = JSON.stringify([
    date,
    startMinute,
    endMinute,
    order.address,
    await assignmentsOn(db, partnerId, date, now),
  ]);
  if (earlier?.basis === basis) return earlier;

  const { day, settings } = await loadDay(db, partnerId, { date, scope: "all" }, now);
  if (day.stops.length > maxStopsPerDay) return { technicianId: undefined, basis };
  await giveWay();
  // Straight lines, because the order may be locked meanwhile and must not wait for a road server.
  return {
    technicianId: nearestTechnician(day, straightRoads(placesOf(day), settings), `${order.id}:${leg}`),
    basis,
  };
}

/** An overdue stop is driven today. */
export function drivingDate(order: StoredOrder, leg: LegKind, now: Date): IsoDate {
  const isOverdue = order[leg].date < dubaiDate(now);
  return isOverdue ? dubaiDate(now) : order[leg].date;
}

async function assignmentsOn(db: Database, partnerId: string, date: IsoDate, now: Date): Promise<string> {
  const { orderId, kind, startMinute, technicianId } = legs;
  const { digest } = await db
    .select({
      digest: sql<string>`sum(hashtext(concat(${orderId}, ${kind}, ${startMinute}, ${technicianId})))::text`,
    })
    .from(legs)
    .where(and(isOnDay(partnerId, date, now), isNotNull(technicianId)))
    .then(onlyRow);
  return digest;
}
