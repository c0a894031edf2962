import { and, eq, sql, sum } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { prepared } from "../database/prepared.ts";
import type { Job } from "../jobs/job.ts";
import { runningCounts } from "./tables.ts";

const { partnerId, subject, value, change } = runningCounts;

const sumChanges = prepared((db) =>
  db
    .select({ value, count: sum(change).mapWith(Number) })
    .from(runningCounts)
    .where(and(eq(partnerId, sql.placeholder("partnerId")), eq(subject, sql.placeholder("subject"))))
    .groupBy(value),
);

/** How many rows have each value, in the same time however many there are. */
export function countsOf<Value extends string>(
  db: Database,
  partnerId: string,
  subject: string,
): Promise<{ value: Value; count: number }[]> {
  return sumChanges(db, { partnerId, subject }) as Promise<{ value: Value; count: number }[]>;
}

/** Replaces each count's rows with their sum. It is one statement, so a reader sees either, and never both. */
export const foldCounts: Job = {
  name: "fold-counts",
  cron: "*/10 * * * *",
  async run({ db }): Promise<void> {
    await db.execute(sql`
      with folded as (
        delete from ${runningCounts} where (partner_id, subject, value) in
          (select partner_id, subject, value from ${runningCounts} group by 1, 2, 3 having count(*) > 1)
        returning *
      )
      insert into ${runningCounts} (partner_id, subject, value, change)
      select partner_id, subject, value, sum(change) from folded group by 1, 2, 3`);
  },
};
