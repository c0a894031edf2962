import { parentPort, workerData } from "node:worker_threads";
import { solve } from "@hamper/domain/solver/solve";

const { problem, milliseconds } = workerData;
parentPort?.postMessage(
  solve(problem, { milliseconds, clock: () => performance.now(), leastIterations: 2000 }),
);
