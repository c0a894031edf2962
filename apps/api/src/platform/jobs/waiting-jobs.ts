import { sql } from "drizzle-orm";
import { type DrizzleTransactionLike, fromDrizzle, type JobWithMetadata, PgBoss } from "pg-boss";
import type { Database } from "../database/database.ts";

export type WaitingJob = { job: string; data: object; startAfter: Date };

/** One that is running may yet be cut short, so it counts as waiting. */
const unfinished: JobWithMetadata["state"][] = ["created", "retry", "active"];

/** Every job that is still to be done, as the transaction sees them. Those that run by the clock have no data. */
export async function* waitingJobs(tx: Database, pageSize = 5000): AsyncGenerator<WaitingJob> {
  // It is never started, so it only reads.
  const reader = new PgBoss({ db: fromDrizzle(tx as DrizzleTransactionLike, sql) });
  // pg-boss names its own queues with two underscores.
  const queues = (await reader.getQueues()).filter(({ name }) => !name.startsWith("__"));
  for (const { name } of queues) {
    let page: JobWithMetadata<object | null>[] = [];
    do {
      page = await reader.findJobs(name, { limit: pageSize, after: page.at(-1)?.id });
      for (const { state, data, startAfter } of page) {
        if (data && unfinished.includes(state)) yield { job: name, data, startAfter: new Date(startAfter) };
      }
    } while (page.length === pageSize);
  }
}
