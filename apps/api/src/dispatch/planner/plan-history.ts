import { fullName } from "@hamper/domain/customers/full-name";
import type { ChangeRecord } from "@hamper/domain/planner/change-summary";
import { addDays, dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, lt, type SQL } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { dayShifts, planChanges } from "./tables.ts";

const shownChanges = 50;
const keptDays = 30;

/** One change to a laundry's plans at a time, so that no two find the same gap. It comes before any order's lock. */
export function lockPlans(tx: Database, partnerId: string): Promise<void> {
  return lockUntilCommit(tx, `plans of ${partnerId}`);
}

export function isChangeOn(partnerId: string, date: IsoDate): SQL | undefined {
  return and(eq(planChanges.partnerId, partnerId), eq(planChanges.date, date));
}

/** Newest first. */
export async function changesOn(db: Database, partnerId: string, date: IsoDate): Promise<ChangeRecord[]> {
  const { id, at, summary, undoneAt } = planChanges;
  const rows = await db
    .select({ id, at, summary, undoneAt, firstName: people.firstName, lastName: people.lastName })
    .from(planChanges)
    .innerJoin(people, eq(people.id, planChanges.personId))
    .where(isChangeOn(partnerId, date))
    .orderBy(desc(planChanges.number))
    .limit(shownChanges);
  return rows.map((row) => ({
    id: row.id,
    at: row.at.toISOString(),
    by: fullName(row),
    summary: row.summary,
    isUndone: row.undoneAt !== null,
  }));
}

/** No screen shows a past day's plan, and each order's own history keeps who was given it. */
export const forgetOldPlans: Job = {
  name: "forget-old-plans",
  cron: "25 3 * * *",
  async run({ db, now }): Promise<void> {
    const cutOff = addDays(dubaiDate(now()), -keptDays);
    await db.delete(planChanges).where(lt(planChanges.date, cutOff));
    await db.delete(dayShifts).where(lt(dayShifts.date, cutOff));
  },
};
