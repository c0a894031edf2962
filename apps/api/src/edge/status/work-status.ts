import type { WorkStatus } from "@hamper/domain/status/system-status";
import { type WorkKind, workKinds } from "@hamper/domain/status/work";
import { count, eq, max } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { failedJobs } from "./tables.ts";
import { partnerIdIn, workKindOf } from "./work-kind.ts";

/** A laundry's waiting and failed jobs. The default laundry has the installation's too. */
export async function workStatus(installation: Installation, partner: Partner): Promise<WorkStatus[]> {
  const waiting = await waitingWork(installation, partner);
  const failures = await installation.db
    .select({ job: failedJobs.job, count: count(), at: max(failedJobs.failedAt) })
    .from(failedJobs)
    .where(eq(failedJobs.partnerId, partner.id))
    .groupBy(failedJobs.job)
    .orderBy(({ at }) => at);
  return workKinds
    .map((work) => {
      const failed = failures.filter(({ job }) => workKindOf(job) === work);
      return {
        work,
        waiting: waiting.filter((each) => each === work).length,
        failed: failed.reduce((sum, each) => sum + each.count, 0),
        failedAt: failed.at(-1)?.at?.toISOString() ?? null,
      };
    })
    .filter(({ waiting, failed }) => waiting + failed > 0);
}

/** Scheduled jobs wait for seconds at most, and are left out. */
async function waitingWork({ queue, jobs }: Installation, { id, isDefault }: Partner): Promise<WorkKind[]> {
  const waiting: WorkKind[] = [];
  for (const { name } of jobs.filter(({ cron }) => !cron)) {
    const found = await queue.findJobs(name, {
      queued: true,
      data: isDefault ? undefined : { partnerId: id },
    });
    for (const { data } of found) if ((partnerIdIn(data) ?? id) === id) waiting.push(workKindOf(name));
  }
  return waiting;
}
