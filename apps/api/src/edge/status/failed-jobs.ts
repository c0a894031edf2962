import { isVitalWork, type WorkKind } from "@hamper/domain/status/work";
import { and, eq, inArray } from "drizzle-orm";
import { partnerNamed } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { sendOptions } from "../../platform/jobs/job.ts";
import type { GivenUpJob } from "../../platform/jobs/run-job.ts";
import { scheduledOptions } from "../../platform/jobs/schedule-job.ts";
import { announce } from "../../platform/live/announce.ts";
import { failedJobs } from "./tables.ts";
import { tellOfFailedWork } from "./tell-of-failed-work.ts";
import { partnerIdIn, workKindOf } from "./work-kind.ts";

/** Keeps a job that has used up its retries, and tells the office if it matters. It is safe to repeat. */
export async function recordFailedJob(
  installation: Installation,
  tx: Database,
  { id, job, data }: GivenUpJob,
): Promise<void> {
  const partnerId = partnerIdIn(data) ?? (await partnerNamed(tx, undefined)).id;
  const work = workKindOf(job);
  // However often a scheduled job fails, one run makes up for it.
  if (!data) await tx.delete(failedJobs).where(eq(failedJobs.job, job));
  await tx
    .insert(failedJobs)
    .values({ id, partnerId, job, data, failedAt: installation.now() })
    .onConflictDoNothing();
  if (isVitalWork(work)) await tellOfFailedWork(installation, tx, partnerId, work);
  await announce(tx, { partnerId, topic: "status" });
}

export async function forgetFailuresOf(
  _: Installation,
  db: Database,
  { job }: { job: string },
): Promise<void> {
  const forgotten = await db.delete(failedJobs).where(eq(failedJobs.job, job)).returning();
  for (const { partnerId } of forgotten) await announce(db, { partnerId, topic: "status" });
}

/** Queues a laundry's failed jobs of one kind afresh, and says how many. A second press finds none. */
export function retryFailedJobs(
  { db, queue }: Installation,
  partnerId: string,
  work: WorkKind,
): Promise<number> {
  const isOurs = eq(failedJobs.partnerId, partnerId);
  return db.transaction(async (tx) => {
    const names = await tx.selectDistinct({ job: failedJobs.job }).from(failedJobs).where(isOurs);
    const ofKind = names.map(({ job }) => job).filter((job) => workKindOf(job) === work);
    const taken = await tx
      .delete(failedJobs)
      .where(and(isOurs, inArray(failedJobs.job, ofKind)))
      .returning();
    for (const { job, data } of taken) {
      await queue.send(job, data, { ...sendOptions(tx, data ?? {}), ...(!data && scheduledOptions(job)) });
    }
    await announce(tx, { partnerId, topic: "status" });
    return taken.length;
  });
}
