import { randomUUID } from "node:crypto";
import { dubaiZone } from "@hamper/domain/time/dubai-time";
import type { PgBoss, SendOptions } from "pg-boss";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { optionsOf } from "../../platform/jobs/queues.ts";
import { giveUpJob, runJob } from "../../platform/jobs/run-job.ts";
import type { Clock } from "./clock.ts";

export type JobRun = { job: string; data: object | null; error?: unknown };

type Options = {
  jobs: Job<never>[];
  /** How often scheduled jobs are looked at. Runs that fell due in between become one, as after a stop. */
  everyMinutes: number;
  report: (run: JobRun) => void;
};

/**
 * Takes the place of pg-boss's workers, which poll by the wall clock and add jitter. Jobs are still stored with
 * their transactions, and read back to be run. Pass each installation that is opened through what this returns.
 */
export function workOnClock(
  clock: Clock,
  { jobs, everyMinutes, report }: Options,
): (opened: Installation) => Installation {
  let installation: Installation;
  let lookedAt = clock.now();
  clock.every(everyMinutes, runScheduled);

  return (opened) => {
    installation = { ...opened, now: clock.now, queue: sendingBy(opened.queue, send) };
    return installation;

    async function send(name: string, data: object | null, options: SendOptions): Promise<string | null> {
      const { startAfter: wait = 0 } = options;
      const startAfter = new Date(typeof wait === "number" ? clock.now().getTime() + wait * 1000 : wait);
      const id = await opened.queue.send(name, data, { ...options, startAfter });
      const job = jobs.find((each) => each.name === name);
      if (id && job) clock.at(startAfter, () => runQueued(job, id));
      return id;
    }
  };

  async function runScheduled(): Promise<void> {
    const [from, now] = [lookedAt, clock.now()];
    lookedAt = now;
    for (const job of jobs) {
      const [due] = job.cron
        ? installation.queue.previewSchedule(job.cron, { tz: dubaiZone, from, count: 1 })
        : [];
      if (due && due <= now) await attempt(job, null);
    }
  }

  /** A job whose transaction was rolled back is not there. */
  async function runQueued(job: Job<never>, id: string, failures = 0): Promise<void> {
    const [stored] = await installation.queue.findJobs<object | null>(job.name, { id });
    if (stored && (await attempt(job, stored.data, failures, () => runQueued(job, id, failures + 1))))
      await installation.queue.deleteJob(job.name, id);
  }

  /** Says whether the job is over, having either run or been given up. */
  async function attempt(
    job: Job<never>,
    data: object | null,
    failures = 0,
    retry = (): Promise<unknown> => attempt(job, data, failures + 1),
  ): Promise<boolean> {
    try {
      await runJob(installation, job, data as never);
      report({ job: job.name, data });
      return true;
    } catch (error) {
      report({ job: job.name, data, error });
      const { retryLimit, retryDelay } = optionsOf(job);
      if (failures < retryLimit) clock.after((retryDelay * 2 ** failures) / 60, retry);
      else await giveUpJob(installation, { id: randomUUID(), job: job.name, data });
      return failures >= retryLimit;
    }
  }
}

function sendingBy(queue: PgBoss, send: (...request: never[]) => Promise<string | null>): PgBoss {
  return new Proxy(queue, {
    get(target, name): unknown {
      const member = Reflect.get(target, name);
      if (name === "send") return send;
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}
