import { defineEvent, publish } from "../events/event.ts";
import type { Installation } from "../installation/installation.ts";
import type { Job } from "./job.ts";

export type GivenUpJob = { id: string; job: string; data: object | null };

/** Its last retry has failed. This may be published twice for one job. */
export const jobGivenUp = defineEvent<GivenUpJob>("job given up");

export const scheduledJobDone = defineEvent<{ job: string }>("scheduled job done");

export async function runJob<Data>(installation: Installation, job: Job<Data>, data: Data): Promise<void> {
  await job.run(installation, data);
  if (job.cron) await publish(installation, installation.db, scheduledJobDone, { job: job.name });
}

export function giveUpJob(installation: Installation, givenUp: GivenUpJob): Promise<void> {
  return installation.db.transaction((tx) => publish(installation, tx, jobGivenUp, givenUp));
}
