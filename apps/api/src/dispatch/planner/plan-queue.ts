import { availableParallelism } from "node:os";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import pLimit, { type LimitFunction } from "p-limit";

/** A search is given a time, so two on one core would each find a worse plan. One core is left for requests. */
export const searchThreads: number = Math.max(1, Math.min(4, availableParallelism() - 1));

/** Waits for one of the threads. */
export const onFreeThread: LimitFunction = pLimit(searchThreads);

/** Further back than this, a plan could wait for longer than anyone would. */
const maxPlansPerLaundry = 20;

const queues = new Map<string, LimitFunction>();

/** A laundry's plans are made one at a time, so that its twentieth never stands before another laundry's first. */
export function inLaundrysTurn<Result>(partnerId: string, plan: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(partnerId) ?? pLimit(1);
  queues.set(partnerId, queue);
  if (queue.activeCount + queue.pendingCount >= maxPlansPerLaundry)
    return Promise.reject(new Refusal("rate_limited", m.planner_busy()));
  return queue(plan);
}
