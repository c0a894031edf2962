import { randomInt } from "node:crypto";
import { InvalidArgumentError, program } from "commander";
import { describeRun } from "./describe-run.ts";
import { play } from "./play.ts";
import { postgresPrograms, startPostgres } from "./world/stand-ins.js";
import { removeTemplate } from "./world/storage.ts";

type Options = { seed?: number; seeds?: number; days: number; postgres?: boolean; trace?: boolean };

const {
  seed,
  days,
  postgres,
  trace,
  seeds = seed === undefined ? 10 : 1,
} = program
  .name("npm run simulate --")
  .description("play days of two laundries, with mishaps, and stop at the first broken invariant")
  .option("--seed <number>", "the first seed (default: a random one)", wholeNumber)
  .option(
    "--seeds <count>",
    "how many seeds to play, counting up (default: 10, or 1 with --seed)",
    wholeNumber,
  )
  .option("--days <count>", "how many days each seed plays", wholeNumber, 7)
  .option("--postgres", "play on a throw-away PostgreSQL, where two requests really run at once")
  .option("--trace", "print every step")
  .parse()
  .opts<Options>();

if (postgres && !postgresPrograms)
  program.error("--postgres needs PostgreSQL 15+. Install it, or set POSTGRES_BIN to the folder of initdb.");

const server = postgres ? await startPostgres() : undefined;
const first = seed ?? randomInt(1_000_000);
try {
  for (let played = 0; played < seeds && !process.exitCode; played++) {
    const run = await play({ seed: first + played, days, postgresUrl: server?.url });
    if (trace) for (const { text } of run.journal.lines) console.log(text);
    console.log(describeRun(run));
    if (run.failure) process.exitCode = 1;
  }
} finally {
  server?.remove();
  await removeTemplate();
}

function wholeNumber(typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed))
    throw new InvalidArgumentError("Please give a whole number from 1 to 999999999.");
  return Number(typed);
}
