import { fullName } from "@hamper/domain/customers/full-name";
import { buildDay } from "@hamper/domain/planner/build-day";
import { type Day, maxStopsPerDay } from "@hamper/domain/planner/day";
import type { DayLeg, Fix } from "@hamper/domain/planner/day-facts";
import { addressOf } from "@hamper/domain/planner/day-facts";
import { Refusal } from "@hamper/domain/refusal";
import { dayStart, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { type Slot, workingDay } from "@hamper/domain/scheduling/slot";
import { dayMs, type IsoDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, gt, gte, inArray, isNull, or, type SQL } from "drizzle-orm";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { joinPickup, pickups } from "../../orders/records/find-orders.ts";
import { isDueBy, isOnWorkingDay, isVan } from "../../orders/records/leg-rules.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { someColumns, wholeRow } from "../../platform/database/whole-row.ts";
import { joinLoadedBags } from "../vans/loaded-bags.ts";
import { loadedBags, vanPositions } from "../vans/tables.ts";
import { shiftsOn } from "./day-shifts.ts";
import { joinPlannedStop } from "./planned-stops.ts";
import { routeSettingsOf } from "./route-settings.ts";
import { plannedStops } from "./tables.ts";

export type LoadedDay = { day: Day; hasShop: boolean };

/** Refuses a day that has gone, or that is too large. */
export async function loadDayToPlan(
  db: Database,
  partner: Partner,
  date: IsoDate,
  now: Date,
): Promise<LoadedDay> {
  if (date < workingDayAt(partner.settings, now)) throw new Refusal("invalid", m.planner_past(), "date");
  const loaded = await loadDay(db, partner, date, now);
  if (loaded.day.stops.length > maxStopsPerDay)
    throw new Refusal("invalid", m.planner_too_many({ limit: maxStopsPerDay }));
  return loaded;
}

/** Given a technician, it may leave out other people's stops. */
export async function loadDay(
  db: Database,
  partner: Partner,
  date: IsoDate,
  now: Date,
  technicianId?: string,
): Promise<LoadedDay> {
  const settings = await routeSettingsOf(db, partner.id);
  const shiftOf = await shiftsOn(db, partner, date, settings);
  const technicians = await activeTechnicians(db, partner.id, now);
  // A shop that is not set is guessed from all of the day's stops.
  const whose = technicianId && settings.shop ? eq(legs.technicianId, technicianId) : undefined;
  const dayLegs = await findLegs(db, and(isOnDay(partner, date, now), whose));
  const day = buildDay({
    date,
    now,
    isToday: date === workingDayAt(partner.settings, now),
    settings,
    areas: dayLegs.every((dayLeg) => addressOf(dayLeg)?.location) ? [] : await areasOf(db, partner.id),
    technicians: technicians.map((technician) => ({ ...technician, ...shiftOf(technician.id) })),
    legs: dayLegs,
  });
  return { day, hasShop: settings.shop !== null };
}

/** An overdue stop is driven today. */
export function drivingDate({ settings }: Partner, slot: Slot, now: Date): IsoDate {
  const today = workingDayAt(settings, now);
  const isOverdue = workingDay(slot) < today;
  return isOverdue ? today : workingDay(slot);
}

/** Today also has the stops that are overdue, and those driven so far, which say where the vans are. */
export function isOnDay({ id, settings }: Partner, date: IsoDate, now: Date): SQL | undefined {
  const open = isNull(legs.outcome);
  const driven = and(
    inArray(legs.outcome, ["completed", "failed"]),
    gte(legs.finishedAt, dayStart(settings, date)),
  );
  const onDay =
    date === workingDayAt(settings, now)
      ? or(and(open, isDueBy(date)), driven)
      : and(open, isOnWorkingDay(date));
  return and(eq(legs.partnerId, id), onDay);
}

async function activeTechnicians(
  db: Database,
  partnerId: string,
  now: Date,
): Promise<{ id: string; name: string; position: Fix | null }[]> {
  const isKept = gt(vanPositions.at, new Date(now.getTime() - dayMs));
  const rows = await db
    .select({ id: people.id, firstName: people.firstName, lastName: people.lastName, fix: vanPositions })
    .from(people)
    .leftJoin(vanPositions, and(eq(vanPositions.technicianId, people.id), isKept))
    .where(and(techniciansOf(partnerId), eq(people.active, true)))
    .orderBy(people.firstName, people.lastName, people.id);
  return rows.map(({ id, fix, ...names }) => ({
    id,
    name: fullName(names),
    position: fix && {
      location: { lat: fix.lat, lng: fix.lng },
      accuracyMetres: fix.accuracyMetres,
      at: fix.at,
    },
  }));
}

function findLegs(db: Database, which: SQL | undefined): Promise<DayLeg[]> {
  const { address, deliveryAddress } = orders;
  const { id, number, stage, services, flags, priority, express, sameDayPromise } = orders;
  return db
    .select({
      leg: wholeRow(legs),
      order: someColumns({
        id,
        number,
        stage,
        address,
        deliveryAddress,
        services,
        flags,
        priority,
        express,
        sameDayPromise,
      }),
      collectedBags: pickups.bagCount,
      loadedBags: loadedBags.bags,
      planned: wholeRow(plannedStops),
    })
    .from(legs)
    .innerJoin(orders, eq(orders.id, legs.orderId))
    .innerJoin(pickups, joinPickup)
    .leftJoin(plannedStops, joinPlannedStop)
    .leftJoin(loadedBags, joinLoadedBags)
    .where(and(isVan, which))
    .orderBy(legs.date, legs.endMinute, orders.number, legs.kind);
}
