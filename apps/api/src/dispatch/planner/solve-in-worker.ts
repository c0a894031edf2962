import { once } from "node:events";
import type { Problem } from "@hamper/domain/solver/problem";
import type { Solution } from "@hamper/domain/solver/solve";
import { startThread } from "../../platform/threads/start-thread.ts";
import { onFreeThread } from "./plan-queue.ts";

const millisecondsPerStop = 20;
const mostMilliseconds = 4000;

/** Searches on a thread of its own, so that the server goes on answering. */
export function solveInWorker(problem: Problem): Promise<Solution> {
  const milliseconds = Math.min(mostMilliseconds, 100 + problem.stops.length * millisecondsPerStop);
  return onFreeThread(async () => {
    const [solution] = await once(
      startThread("solver-worker", import.meta.url, { problem, milliseconds }),
      "message",
    );
    return solution;
  });
}
