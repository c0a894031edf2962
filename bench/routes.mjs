import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { tsImport } from "tsx/esm/api";
import { formatSolution, readInstance, scale } from "./routes/vrplib.mjs";

const usage = `Usage: node bench/routes.mjs FILE.vrp [--seconds N] [--seed N] [--cpu-time]
       node bench/routes.mjs FOLDER --best-known FILE.csv [--seconds N] [--seed N] [--cpu-time]`;

const { solve } = await tsImport("../packages/domain/src/solver/solve.ts", import.meta.url);
const { brokenRules } = await tsImport("../packages/domain/src/testing/broken-rules.ts", import.meta.url);

try {
  const { path, bestKnown, ...search } = readArguments();
  if (bestKnown) printGaps(instancesAt(path), readBestKnown(bestKnown), search);
  else console.log(formatSolution(solveFile(path, search)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: "string", default: "1" },
      seed: { type: "string", default: "1" },
      "best-known": { type: "string" },
      "cpu-time": { type: "boolean" },
    },
  });
  const [path] = positionals;
  const bestKnown = values["best-known"];
  if (positionals.length !== 1 || (!bestKnown && statSync(path).isDirectory())) throw new Error(usage);
  const milliseconds = Number(values.seconds) * 1000;
  if (!(milliseconds > 0 && milliseconds < Infinity)) throw new Error("--seconds must be a number above 0");
  const seed = Number(values.seed);
  if (!Number.isInteger(seed)) throw new Error("--seed must be a whole number");
  const clock = values["cpu-time"] ? cpuMilliseconds : () => performance.now();
  return { path, bestKnown, seed, budget: { milliseconds, clock } };
}

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function instancesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith(".vrp"));
  if (names.length === 0) throw new Error(`${path} holds no .vrp file`);
  return names.sort().map((name) => join(path, name));
}

/** The file's first two columns are the instance's name and its distance. */
function readBestKnown(path) {
  const rows = readFileSync(path, "utf8").split("\n");
  return new Map(rows.map((row) => row.split(",")).map(([name, distance]) => [name, Number(distance)]));
}

/** A solution counts only if it serves every customer and passes the tests' independent checker. */
function solveFile(path, { budget, seed }) {
  const problem = readInstance(readFileSync(path, "utf8"));
  const solution = solve(problem, budget, seed);
  const unplaced = solution.unplaced.map(
    ({ stop, reason }) => `customer ${stop + 1} is unplaced (${reason})`,
  );
  const faults = [...unplaced, ...brokenRules(problem, solution)];
  if (faults.length > 0) throw new Error(`${path}: ${faults.join("; ")}`);
  return solution;
}

function printGaps(paths, bestKnown, search) {
  const printRow = (...cells) => console.log(cells.map((cell) => cell.padStart(11)).join(""));
  printRow("Instance", "Distance", "Best known", "Gap");
  let totalGap = 0;
  for (const path of paths) {
    const name = basename(path, ".vrp");
    const best = bestKnown.get(name);
    if (!best) throw new Error(`There is no best-known distance for ${name}`);
    const distance = solveFile(path, search).distance / scale;
    const gap = 100 * (distance / best - 1);
    totalGap += gap;
    printRow(name, distance.toFixed(1), best.toFixed(1), `${gap.toFixed(2)}%`);
  }
  console.log(`Mean gap over ${paths.length} instances: ${(totalGap / paths.length).toFixed(3)}%`);
}
