import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

/**
 * Runs a file of ours, such as "planner/solver-worker", on a thread of its own. The bundle has each such file built
 * beside it. Run from source, the thread needs a TypeScript loader of its own.
 */
export function startThread(file: string, workerData: object): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL(`${basename(file)}.js`, here), { workerData });
  const source = JSON.stringify(fileURLToPath(here));
  const load = `require("node:module").createRequire(${source})("tsx/cjs/api").require("./${file}.ts", ${source})`;
  return new Worker(load, { eval: true, execArgv: [], workerData });
}
