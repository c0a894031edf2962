import type { FastifyBaseLogger } from "fastify";
import type { JobResult } from "pg-boss";
import { rootCause } from "../database/failures.ts";
import type { Installation } from "../installation.ts";
import type { Job } from "./job.ts";
import { jobs } from "./jobs.ts";

/** A worker goes straight on while there is work, so that accepting a day's orders at once makes no backlog. */
const batches = { batchSize: 5, burstWhenBatchFull: true, perJobResults: true } as const;

/** A batch waits for its slowest job, so a lane takes one at a time. Such a worker goes straight on only if nudged. */
const singly = { localGroupConcurrency: 1, pollingIntervalSeconds: 2, perJobResults: true } as const;

export async function createQueues({ queue }: Installation): Promise<void> {
  for (const { name, options } of jobs) await queue.createQueue(name, options);
}

/** Starts this server's share of the background work. */
export async function workJobs(installation: Installation, log: FastifyBaseLogger): Promise<void> {
  const { queue } = installation;
  queue.on("error", (err) => log.warn({ err }, "The job queue failed, and will try again"));
  for (const job of jobs) {
    if (job.cron) await queue.schedule(job.name, job.cron, null, { tz: "Asia/Dubai" });
    if (job.lanes) await workInLanes(job, job.lanes);
    else
      await queue.work(job.name, { ...batches, pollingIntervalSeconds: job.cron ? 30 : 1 }, (batch) =>
        attemptAll(job, batch),
      );
  }

  async function workInLanes(job: Job<never>, lanes: number): Promise<void> {
    for (let started = 0; started < lanes; started++) {
      const workerId: string = await queue.work(job.name, singly, (batch) =>
        attemptAll(job, batch).finally(() => queue.notifyWorker(workerId)),
      );
    }
  }

  function attemptAll(job: Job<never>, batch: { id: string; data: unknown }[]): Promise<JobResult[]> {
    return Promise.all(batch.map(({ id, data }) => attempt(job, id, data as never)));
  }

  async function attempt(job: Job<never>, id: string, data: never): Promise<JobResult> {
    try {
      await job.run(installation, data);
      return { id, status: "completed" };
    } catch (err) {
      log.error({ err, job: job.name }, "A job failed");
      return { id, status: "failed", output: { message: rootCause(err as Error).message } };
    }
  }
}
