import type { PgBoss, Queue } from "pg-boss";
import type { Job } from "./job.ts";

/** Where a job goes once its last retry has failed. */
export const givenUpQueue = "given-up";

type Options = Omit<Queue, "name">;

const hourSeconds = 3600;

/** Every option is named, so that one which a job stops setting goes back to this. */
const usual = {
  // A server that stops beating has died. One that goes on beating may take hours, as a backup can.
  heartbeatSeconds: 20,
  expireInSeconds: 6 * hourSeconds,
  retryLimit: 3,
  retryDelay: 5,
  retryBackoff: true,
  // What was waiting is still there after a long closure.
  retentionSeconds: 365 * 24 * hourSeconds,
  deleteAfterSeconds: 7 * 24 * hourSeconds,
};

export function optionsOf({ options }: Job<never>): Options & typeof usual {
  const wanted = { ...usual, ...options, deadLetter: givenUpQueue };
  // A crash uses up a try, so every job has a second.
  return { ...wanted, retryLimit: Math.max(1, wanted.retryLimit) };
}

/** Makes the queues that are missing, and brings the rest, with their waiting jobs, to today's options. */
export async function arrangeQueues(queue: PgBoss, jobs: Job<never>[]): Promise<void> {
  const stored = await queue.getQueues();
  const arrange = async (name: string, options: Options): Promise<void> => {
    const found = stored.find((each) => each.name === name);
    if (!found) await queue.createQueue(name, options);
    else if (differs(found, options)) await changeOptions(queue, name, options);
  };
  await arrange(givenUpQueue, { ...usual, retryLimit: 20 });
  for (const job of jobs) await arrange(job.name, optionsOf(job));
}

function differs(stored: Queue, options: Options): boolean {
  return Object.entries(options).some(([name, value]) => stored[name as keyof Queue] !== value);
}

/** A job copies its queue's options as it is sent. The queue goes last, so that a start cut short does it all again. */
async function changeOptions(queue: PgBoss, name: string, options: Options): Promise<void> {
  for (const { id } of await queue.findJobs(name, { queued: true, limit: 100_000 })) {
    await queue.update(name, undefined, { ...options, id });
  }
  await queue.updateQueue(name, options);
}
