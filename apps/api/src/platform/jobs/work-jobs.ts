import type { FastifyBaseLogger } from "fastify";
import type { JobResult, JobWithMetadata, Job as QueuedJob } from "pg-boss";
import { rootCause } from "../database/failures.ts";
import type { Installation } from "../installation/installation.ts";
import type { Job } from "./job.ts";
import { givenUpQueue } from "./queues.ts";
import { recoverJobs } from "./recover-jobs.ts";
import { giveUpJob, runJob } from "./run-job.ts";
import { scheduleJob } from "./schedule-job.ts";
import { workInLanes } from "./work-in-lanes.ts";

const everyWorker = { heartbeatRefreshSeconds: 5, perJobResults: true } as const;

/** A worker goes straight on while there is work, so that accepting a day's orders at once makes no backlog. */
const inBatches = { ...everyWorker, batchSize: 5, burstWhenBatchFull: true, pollingIntervalSeconds: 1 };

const byTheClock = { ...everyWorker, groupConcurrency: 1, pollingIntervalSeconds: 10 };

const givenUp = {
  includeMetadata: true,
  batchSize: 20,
  burstWhenBatchFull: true,
  pollingIntervalSeconds: 5,
} as const;

/** Starts this server's share of the background work. */
export async function workJobs(
  installation: Installation,
  log: FastifyBaseLogger,
  jobs: Job<never>[],
): Promise<void> {
  const { queue } = installation;
  const warn = (err: Error): void => log.warn({ err }, "The job queue failed, and will try again");
  queue.on("error", warn);
  for (const job of jobs) {
    const attemptAll = (batch: QueuedJob[]): Promise<JobResult[]> =>
      Promise.all(batch.map(({ id, data }) => attempt(job, id, data as never)));
    if (job.cron) await scheduleJob(queue, job.name, job.cron);
    if (job.lanes) await workInLanes(queue, job.name, job.lanes, attemptAll);
    else await queue.work(job.name, job.cron ? byTheClock : inBatches, attemptAll);
  }
  await queue.work(givenUpQueue, givenUp, async (batch: JobWithMetadata<object | null>[]) => {
    for (const { id, sourceName, data } of batch) {
      if (sourceName) await giveUpJob(installation, { id, job: sourceName, data });
    }
  });
  recoverJobs(installation, jobs, warn);

  async function attempt(job: Job<never>, id: string, data: never): Promise<JobResult> {
    try {
      await runJob(installation, job, data);
      return { id, status: "completed" };
    } catch (err) {
      log.error({ err, job: job.name }, "A job failed");
      return { id, status: "failed", output: { message: rootCause(err as Error).message } };
    }
  }
}
