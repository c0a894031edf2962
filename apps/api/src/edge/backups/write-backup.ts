import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { renameDurably } from "../../platform/disk/sync-path.ts";
import { waitingJobs } from "../../platform/jobs/waiting-jobs.ts";
import { appliedMigrations } from "../../platform/migrations/migrations.ts";
import { formatVersion, type Heading } from "./backup-format.ts";
import { partnerRows } from "./partner-rows.ts";
import { type Contents, checkBackup } from "./read-backup.ts";
import { isBackedUp, storedTables } from "./stored-tables.ts";

/** `onRows` hears of each lot of rows as it is written. */
type Source = { db: Database; now: () => Date; onRows?: (count: number) => void };

/**
 * Writes everything, or one partner's part, as of one moment. The file appears only once it is on disk and has
 * been read back whole. It holds the embedded database's one connection throughout: a server uses `backUp`.
 */
export async function writeBackup(source: Source, file: string, partnerId?: string): Promise<Contents> {
  const unfinished = `${file}.${randomUUID()}.part`;
  try {
    await source.db.transaction(
      (tx) =>
        pipeline(
          backupLines({ ...source, db: tx }, partnerId),
          createGzip(),
          createWriteStream(unfinished, { mode: 0o600, flush: true }),
        ),
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
    const contents = await checkBackup(unfinished);
    await renameDurably(unfinished, file);
    return contents;
  } finally {
    await rm(unfinished, { force: true });
  }
}

async function* backupLines({ db: tx, now, onRows }: Source, partnerId?: string): AsyncGenerator<string> {
  const migrations = await appliedMigrations(tx);
  const heading: Heading = {
    format: "hamper-backup",
    version: formatVersion,
    migrations,
    madeAt: now().toISOString(),
  };
  yield `${JSON.stringify(heading)}\n`;

  const tables = storedTables(migrations);
  for (const table of tables.filter(isBackedUp)) {
    const rows = partnerId
      ? partnerRows(tables, table, partnerId)
      : sql`select to_jsonb(stored)::text as json from ${sql.identifier(table.name)} stored`;
    if (rows) yield* linesOf(tx, rows, table.name, onRows);
  }
  if (!partnerId) for await (const job of waitingJobs(tx)) yield `${JSON.stringify(job)}\n`;
  yield '{"end":true}\n';
}

async function* linesOf(
  tx: Database,
  query: SQL,
  table: string,
  onRows: Source["onRows"],
): AsyncGenerator<string> {
  await tx.execute(sql`declare backup no scroll cursor for ${query}`);
  for (;;) {
    const rows = await rowsOf<{ json: string }>(tx, sql`fetch 200 from backup`);
    if (rows.length === 0) break;
    yield rows.map(({ json }) => `{"table":"${table}","row":${json}}\n`).join("");
    onRows?.(rows.length);
  }
  await tx.execute(sql`close backup`);
}
