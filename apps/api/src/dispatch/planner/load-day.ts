import { createHash } from "node:crypto";
import { fullName } from "@hamper/domain/customers/contact";
import { buildDay, type DayLeg } from "@hamper/domain/planner/build-day";
import type { Day } from "@hamper/domain/planner/day";
import type { DayChoice } from "@hamper/domain/planner/proposal";
import type { RouteSettings } from "@hamper/domain/planner/route-settings";
import { dayStart, hoursOn, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gte, isNull, or, type SQL } from "drizzle-orm";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { joinPickup, pickups } from "../../orders/records/find-orders.ts";
import { isDueBy, isOnWorkingDay, isVan } from "../../orders/records/leg-rules.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { joinPlannedStop } from "./planned-stops.ts";
import { routeSettingsOf } from "./route-settings.ts";
import { plannedStops } from "./tables.ts";

export type LoadedDay = { day: Day; settings: RouteSettings; fingerprint: string };

export async function loadDay(
  db: Database,
  partner: Partner,
  { date, scope }: DayChoice,
  now: Date,
): Promise<LoadedDay> {
  const settings = await routeSettingsOf(db, partner.id);
  const areas = await areasOf(db, partner.id);
  const technicians = await activeTechnicians(db, partner.id);
  const day = buildDay({
    date,
    scope,
    now,
    isToday: date === workingDayAt(partner.settings, now),
    hours: hoursOn(partner.settings, date),
    settings,
    areas,
    technicians,
    legs: await legsOn(db, partner, date, now),
  });

  // A booking that nobody has accepted is on no route, so its arrival spoils no plan.
  const accepted = day.stops.filter(({ obstacle }) => obstacle !== "not_accepted");
  const madeFrom = [date, settings, day.vans.map(({ technicianId }) => technicianId), accepted];
  return {
    day,
    settings,
    fingerprint: createHash("sha256").update(JSON.stringify(madeFrom)).digest("base64url"),
  };
}

async function activeTechnicians(db: Database, partnerId: string): Promise<{ id: string; name: string }[]> {
  const rows = await db
    .select({ id: people.id, firstName: people.firstName, lastName: people.lastName })
    .from(people)
    .where(and(techniciansOf(partnerId), eq(people.active, true)))
    .orderBy(people.firstName, people.lastName, people.id);
  return rows.map((person) => ({ id: person.id, name: fullName(person) }));
}

/** Today also has the stops that are overdue, and those completed so far, which say where the vans are. */
export function isOnDay({ id, settings }: Partner, date: IsoDate, now: Date): SQL | undefined {
  const open = isNull(legs.outcome);
  const completed = and(eq(legs.outcome, "completed"), gte(legs.finishedAt, dayStart(settings, date)));
  const onDay =
    date === workingDayAt(settings, now)
      ? or(and(open, isDueBy(date)), completed)
      : and(open, isOnWorkingDay(date));
  return and(eq(legs.partnerId, id), onDay);
}

function legsOn(db: Database, partner: Partner, date: IsoDate, now: Date): Promise<DayLeg[]> {
  const { id, number, stage, address, services, flags, priority, express, sameDayPromise } = orders;
  return db
    .select({
      leg: legs,
      order: { id, number, stage, address, services, flags, priority, express, sameDayPromise },
      collectedBags: pickups.bagCount,
      planned: { pinned: plannedStops.pinned, expectedAt: plannedStops.expectedAt },
    })
    .from(legs)
    .innerJoin(orders, eq(orders.id, legs.orderId))
    .innerJoin(pickups, joinPickup)
    .leftJoin(plannedStops, joinPlannedStop)
    .where(and(isVan, isOnDay(partner, date, now)))
    .orderBy(legs.date, legs.endMinute, orders.number, legs.kind);
}
