import type { FastifyBaseLogger } from "fastify";
import { rootCause } from "../database/failures.ts";
import type { Installation } from "../installation.ts";
import { jobs } from "./jobs.ts";

export async function createQueues({ queue }: Installation): Promise<void> {
  for (const { name, options } of jobs) await queue.createQueue(name, options);
}

/** Starts this server's share of the background work. */
export async function workJobs(installation: Installation, log: FastifyBaseLogger): Promise<void> {
  const { queue } = installation;
  queue.on("error", (err) => log.warn({ err }, "The job queue failed, and will try again"));
  for (const job of jobs) {
    if (job.cron) await queue.schedule(job.name, job.cron, null, { tz: "Asia/Dubai" });
    await queue.work<never>(job.name, { pollingIntervalSeconds: job.cron ? 30 : 1 }, async (batch) => {
      try {
        for (const { data } of batch) await job.run(installation, data);
      } catch (err) {
        log.error({ err, job: job.name }, "A job failed");
        throw rootCause(err as Error);
      }
    });
  }
}
