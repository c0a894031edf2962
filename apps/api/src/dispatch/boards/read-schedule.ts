import { type Schedule, scheduleDays, scheduleOf } from "@hamper/domain/boards/schedule";
import { addDays, type IsoDate } from "@hamper/domain/time/dubai-time";
import { between } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { legs } from "../../orders/records/tables.ts";
import { hourLoads } from "../../orders/scheduling/hour-loads.ts";
import type { Database } from "../../platform/database/database.ts";

/** Counts stops just as booking does, so an hour shown as full is one that customers cannot book. */
export async function readSchedule(
  db: Database,
  { id, settings }: Partner,
  from: IsoDate,
): Promise<Schedule> {
  const loads = await hourLoads(db, id, between(legs.date, from, addDays(from, scheduleDays)));
  return scheduleOf(settings, from, loads);
}
