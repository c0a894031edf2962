import type { Workload } from "@hamper/domain/boards/choose-technician";
import { fullName } from "@hamper/domain/customers/full-name";
import type { Leg } from "@hamper/domain/orders/leg";
import { coversSlot, spanOfDayShift } from "@hamper/domain/planner/shift";
import { slotEnd, slotStart } from "@hamper/domain/scheduling/slot";
import { dubaiInstant, minuteMs } from "@hamper/domain/time/dubai-time";
import { and, count, eq, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { isNotCalledOff, isOnWorkingDay } from "../../orders/records/leg-rules.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { shiftsOn } from "../planner/day-shifts.ts";
import { drivingDate } from "../planner/load-day.ts";
import { routeSettingsOf } from "../planner/route-settings.ts";

/** How busy each active technician is when a stop is due, by name. */
export async function findWorkloads(
  db: Database,
  partner: Partner,
  leg: Leg,
  now: Date,
): Promise<Workload[]> {
  const partnerId = partner.id;
  const date = drivingDate(partner, leg, now);
  const minuteOf = (at: Date): number => (at.getTime() - dubaiInstant(date).getTime()) / minuteMs;
  const slot = { startMinute: minuteOf(slotStart(leg)), endMinute: minuteOf(slotEnd(leg)) };
  const shiftOf = await shiftsOn(db, partner, date, await routeSettingsOf(db, partnerId));
  const dutyOf = (technicianId: string): Workload["duty"] => {
    const { shift, usual } = shiftOf(technicianId);
    const span = spanOfDayShift(shift, usual);
    if (!span) return "off";
    return coversSlot(span, slot, minuteOf(now)) ? "on" : "outside_shift";
  };

  const stopsThatDay = and(
    eq(legs.partnerId, partnerId),
    isOnWorkingDay(date),
    eq(legs.technicianId, people.id),
    isNotCalledOff,
  );
  const rows = await db
    .select({
      id: people.id,
      firstName: people.firstName,
      lastName: people.lastName,
      inHour: count(sql`case when ${eq(legs.hour, leg.hour)} then 1 end`),
      inDay: count(legs.orderId),
    })
    .from(people)
    .leftJoin(legs, stopsThatDay)
    .where(and(techniciansOf(partnerId), eq(people.active, true)))
    .groupBy(people.id)
    .orderBy(people.firstName, people.lastName, people.id);
  return rows.map(({ id, inHour, inDay, ...names }) => ({
    id,
    name: fullName(names),
    inHour,
    inDay,
    duty: dutyOf(id),
  }));
}
