import type { JobResult, PgBoss, Job as QueuedJob } from "pg-boss";
import { repeatWhileOpen } from "./repeat-while-open.ts";

/** A batch waits for its slowest job, so a worker takes one at a time. It looks only when woken. */
const singly = {
  localGroupConcurrency: 1,
  pollingIntervalSeconds: 3600,
  heartbeatRefreshSeconds: 5,
  perJobResults: true,
} as const;

/**
 * Runs up to `lanes` jobs at once, no two of one lane. One idle worker is woken each second, so an empty
 * queue costs one query however many lanes it has.
 */
export async function workInLanes(
  queue: PgBoss,
  name: string,
  lanes: number,
  attempt: (batch: QueuedJob[]) => Promise<JobResult[]>,
): Promise<void> {
  const idle = new Set<string>();
  const wakeOne = (): void => {
    const [first] = idle;
    if (first) queue.notifyWorker(first);
  };

  for (let started = 0; started < lanes; started++) {
    let lastLane: QueuedJob["groupId"];
    const workerId: string = await queue.work<object>(name, singly, async (batch) => {
      const lane = batch[0]?.groupId;
      idle.delete(workerId);
      // Other lanes may have work too. Within one lane's backlog, the look each second is enough.
      if (!lane || lane !== lastLane) wakeOne();
      lastLane = lane;
      try {
        return await attempt(batch);
      } finally {
        idle.add(workerId);
        queue.notifyWorker(workerId);
      }
    });
    idle.add(workerId);
  }
  repeatWhileOpen(queue, 1, wakeOne);
}
