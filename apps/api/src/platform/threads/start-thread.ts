import { fileURLToPath } from "node:url";
import { type ResourceLimits, Worker } from "node:worker_threads";

/**
 * Runs a file that lies beside the calling one, such as "solver-worker", on a thread of its own. The bundle has each
 * such file built beside it. Run from source, the thread needs a TypeScript loader of its own.
 */
export function startThread(
  file: string,
  callerUrl: string,
  workerData: object,
  resourceLimits?: ResourceLimits,
): Worker {
  if (!callerUrl.endsWith(".ts"))
    return new Worker(new URL(`${file}.js`, callerUrl), { workerData, resourceLimits });
  const caller = JSON.stringify(fileURLToPath(callerUrl));
  const load = `require("node:module").createRequire(${caller})("tsx/cjs/api").require("./${file}.ts", ${caller})`;
  return new Worker(load, { eval: true, execArgv: [], workerData, resourceLimits });
}
