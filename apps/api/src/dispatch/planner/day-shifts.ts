import type { CrewMember } from "@hamper/domain/planner/day";
import { type RouteSettings, weeklyShiftOn } from "@hamper/domain/planner/route-settings";
import {
  type DayShift,
  dayShiftOf,
  hoursOfDayShift,
  hoursOfSpan,
  type ShiftHours,
  spanOfDayShift,
} from "@hamper/domain/planner/shift";
import { hoursOn, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { dubaiInstant, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { routeSettingsOf } from "./route-settings.ts";
import { dayShifts } from "./tables.ts";

const findShifts = prepared((db) =>
  db
    .select()
    .from(dayShifts)
    .where(
      and(eq(dayShifts.partnerId, sql.placeholder("partnerId")), eq(dayShifts.date, sql.placeholder("date"))),
    ),
);

/** Looks up any technician's shift on a day. */
export async function shiftsOn(
  db: Database,
  partner: Partner,
  date: IsoDate,
  settings: RouteSettings,
): Promise<(technicianId: string) => Pick<CrewMember, "usual" | "shift">> {
  const changed = await findShifts(db, { partnerId: partner.id, date });
  const openingHours = hoursOn(partner.settings, date);
  return (technicianId) => {
    const row = changed.find((other) => other.technicianId === technicianId);
    const shift = row?.hours ? dayShiftOf(row.hours) : row ? "off" : "usual";
    return { usual: weeklyShiftOn(settings, technicianId, date, openingHours), shift };
  };
}

/** `hours` is null for someone who is off. */
export async function shiftToday(
  db: Database,
  partner: Partner,
  technicianId: string,
  now: Date,
): Promise<{ hours: ShiftHours | null; isOnShift: boolean }> {
  const today = workingDayAt(partner.settings, now);
  const { shift, usual } = (await shiftsOn(db, partner, today, await routeSettingsOf(db, partner.id)))(
    technicianId,
  );
  const span = spanOfDayShift(shift, usual);
  return {
    hours: span && hoursOfSpan(span),
    isOnShift:
      span !== null &&
      dubaiInstant(today, span.startMinute) <= now &&
      now < dubaiInstant(today, span.endMinute),
  };
}

export async function saveDayShift(
  tx: Database,
  partnerId: string,
  date: IsoDate,
  technicianId: string,
  shift: DayShift,
): Promise<void> {
  await tx
    .delete(dayShifts)
    .where(
      and(
        eq(dayShifts.partnerId, partnerId),
        eq(dayShifts.date, date),
        eq(dayShifts.technicianId, technicianId),
      ),
    );
  if (shift !== "usual")
    await tx.insert(dayShifts).values({ partnerId, date, technicianId, hours: hoursOfDayShift(shift) });
}
