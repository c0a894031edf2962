import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { run } from "./laundries.mjs";
import { percentile, printTable, verdict } from "./report.mjs";

const connections = 32;
const rounds = 3;
const seconds = 8;

const printFigures = `
function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\\n{"perSecond": %f, "p95": %f, "failures": %d}',
    summary.requests / summary.duration * 1e6, latency:percentile(95) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end`;

/** Loads the server and then the database alone, by turns, and prints the round whose ratio is the median. */
export async function compareWithPgbench({ target, request, statements }) {
  await wrk(request);
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const [ours, theirs] = [await wrk(request), await pgbench(statements)];
    results.push({ ours, theirs, ratio: ours.perSecond / theirs.perSecond });
  }
  const ratios = results.sort((a, b) => a.ratio - b.ratio).map(({ ratio }) => ratio.toFixed(2));
  const { ours, theirs, ratio } = results[Math.floor(rounds / 2)];
  const figures = ({ perSecond, p95 }) => `${Math.round(perSecond)}/s, p95 ${Math.round(p95)} ms`;
  printTable([
    {
      Hamper: figures(ours),
      pgbench: figures(theirs),
      Ratio: `${ratio.toFixed(2)} (rounds: ${ratios.join(", ")})`,
      Target: `${target}: ${verdict(ratio >= target)}`,
    },
  ]);
}

function wrk({ url, headers, lua = "" }) {
  return withScript(lua + printFigures, async (file) => {
    const { stdout } = await promisify(execFile)("wrk", [
      ...["-t1", `-c${connections}`, `-d${seconds}`, "--timeout", "10", "-s", file],
      ...Object.entries(headers).flatMap(([name, value]) => ["-H", `${name}: ${value}`]),
      url,
    ]);
    const figures = JSON.parse(stdout.split("\n").at(-1));
    if (figures.failures > 0) throw new Error(`${figures.failures} requests to ${url} failed`);
    return figures;
  });
}

function pgbench({ url, script, variables }) {
  return withScript(script, (file, folder) => {
    const output = run(
      "pgbench",
      ...["-n", "-M", "prepared", "-j2", `-c${connections}`, `-T${seconds}`, "-f", file],
      ...["--log", `--log-prefix=${join(folder, "log")}`],
      ...Object.entries(variables).flatMap(([name, value]) => ["-D", `${name}=${value}`]),
      url,
    );
    const milliseconds = readdirSync(folder)
      .filter((name) => name.startsWith("log"))
      .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"))
      .map((line) => line.split(" ")[2] / 1000);
    return { perSecond: Number(/tps = ([\d.]+)/.exec(output)[1]), p95: percentile(milliseconds, 0.95) };
  });
}

async function withScript(script, work) {
  const folder = mkdtempSync(join(tmpdir(), "hamper-load-"));
  try {
    writeFileSync(join(folder, "script"), script);
    return await work(join(folder, "script"), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
