import { PgBoss } from "pg-boss";
import type { Installation } from "../installation/installation.ts";
import type { Job } from "./job.ts";
import { optionsOf } from "./queues.ts";
import { repeatWhileOpen } from "./repeat-while-open.ts";

const lookEverySeconds = 10;

/** Puts a dead server's jobs back in their queues. The installation's own queue would look only once a minute. */
export function recoverJobs(
  { queue, config }: Installation,
  jobs: Job<never>[],
  onError: (error: Error) => void,
): void {
  const supervisor = new PgBoss({
    db: { executeSql: (text, values) => queue.getDb().executeSql(text, values) },
    backend: config.databaseUrl ? "postgres" : "pglite",
    monitorIntervalSeconds: lookEverySeconds / 2,
    monitorVacuum: false,
    reindex: false,
  }).on("error", onError);
  const patient = jobs.filter((job) => optionsOf(job).retryDelay > lookEverySeconds / 2);

  const look = async (): Promise<void> => {
    if (supervisor.isMaintaining()) return;
    await supervisor.supervise();
    for (const { name } of patient) await skipWaits(queue, name);
  };
  repeatWhileOpen(queue, lookEverySeconds, () => look().catch(onError));
}

/** A long wait before a retry is for a provider to recover. After a crash there is nothing to wait for. */
async function skipWaits(queue: PgBoss, name: string): Promise<void> {
  for (const { id, state, output } of await queue.findJobs(name, { queued: true })) {
    const threw = "message" in (output ?? {});
    if (state === "retry" && !threw) await queue.update(name, undefined, { id, startAfter: 0 });
  }
}
