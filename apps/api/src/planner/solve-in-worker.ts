import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Problem } from "@hamper/domain/solver/problem";
import type { Solution } from "@hamper/domain/solver/solve";
import { onFreeThread } from "./plan-queue.ts";

const millisecondsPerStop = 20;
const mostMilliseconds = 4000;

/** Searches on a thread of its own, so that the server goes on answering. */
export function solveInWorker(problem: Problem): Promise<Solution> {
  const milliseconds = Math.min(mostMilliseconds, 100 + problem.stops.length * millisecondsPerStop);
  return onFreeThread(async () => {
    const [solution] = await once(startWorker({ problem, milliseconds }), "message");
    return solution;
  });
}

/** The bundle has the worker built beside it. Run from source, the thread needs a TypeScript loader of its own. */
function startWorker(workerData: object): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL("solver-worker.js", here), { workerData });
  const load = `require("node:module").createRequire(${JSON.stringify(here)})("tsx/cjs/api").require("./solver-worker.ts", ${JSON.stringify(here)})`;
  return new Worker(load, { eval: true, execArgv: [], workerData });
}
