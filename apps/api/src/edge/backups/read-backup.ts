import { createReadStream, existsSync } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import * as v from "valibot";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { Entry, formatVersion, Heading } from "./backup-format.ts";

export type Backup = { heading: Heading; entries: AsyncGenerator<Entry> };

/** Practice orders are not counted: they come and go, and nobody would miss one. */
export type Contents = { madeAt: string; orders: number };

/** Reads a backup to its end, and throws unless it is whole. */
export async function checkBackup(file: string): Promise<Contents> {
  const { heading, entries } = await readBackup(file);
  let orders = 0;
  for await (const entry of entries)
    if ("table" in entry && entry.table === "orders" && !entry.row.practice) orders += 1;
  return { madeAt: heading.madeAt, orders };
}

/** Opens a backup. Damage further on is thrown by `entries`, so nothing may be kept until they end. */
export async function readBackup(file: string): Promise<Backup> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}. Nothing was changed.`);
  const lines = linesOf(createReadStream(file));

  const heading = await lines
    .next()
    .then(({ value }) => v.parse(Heading, JSON.parse(value)))
    .catch(() => {
      throw new Error(`${file} is not a Hamper backup, or is damaged. Nothing was changed.`);
    });
  if (heading.version > formatVersion || heading.migrations > allMigrations().length) {
    await lines.return(undefined);
    throw new Error(`${file} was made by a newer Hamper. Upgrade, then restore it.`);
  }
  return { heading, entries: entriesOf(file, lines) };
}

async function* entriesOf(file: string, lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let entry: Entry | undefined;
  try {
    for await (const line of lines) {
      entry = v.parse(Entry, JSON.parse(line));
      yield entry;
    }
    if (!entry || !("end" in entry)) throw new Error("No end mark");
  } catch {
    throw new Error(`${file} is damaged or incomplete. Nothing was changed.`);
  }
}

/** Not `readline`, which lets a failure of the stream escape as an uncaught error. */
async function* linesOf(compressed: Readable): AsyncGenerator<string> {
  let rest = "";
  for await (const text of pipeline(compressed, createGunzip(), () => {}).setEncoding("utf8")) {
    const lines = `${rest}${text}`.split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
