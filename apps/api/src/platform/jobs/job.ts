import { sql } from "drizzle-orm";
import { type DrizzleTransactionLike, fromDrizzle, type QueueOptions, type SendOptions } from "pg-boss";
import type { Database } from "../database/database.ts";
import type { Installation } from "../installation/installation.ts";

/** Work done in the background, by one server. It is retried if it throws, so it must be safe to repeat. */
export type Job<Data = void> = {
  name: string;
  /** For a job that runs by the clock, in Dubai time. Runs that were missed become one, as soon as it can. */
  cron?: string;
  /** Whatever differs from the usual ones in `queues.ts`. */
  options?: QueueOptions;
  /** For work that can hang: how many jobs a server runs at once, no two of them with the same `lane` in their data. */
  lanes?: number;
  run(installation: Installation, data: Data): Promise<void>;
};

/**
 * The job exists only if the transaction commits. Its data is stored, so it holds ids, never details.
 * Its `partnerId` says whose System status shows it.
 */
export async function enqueue<Data extends object>(
  { queue }: Installation,
  tx: Database,
  job: Job<Data>,
  data: Data,
  { afterSeconds = 0 } = {},
): Promise<void> {
  await queue.send(job.name, data, { ...sendOptions(tx, data), startAfter: afterSeconds });
}

export function sendOptions(tx: Database, data: object): SendOptions {
  return {
    db: fromDrizzle(tx as DrizzleTransactionLike, sql),
    ...("lane" in data && { group: { id: String(data.lane) } }),
  };
}
