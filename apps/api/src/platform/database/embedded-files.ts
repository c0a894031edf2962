import { cp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import pLimit from "p-limit";
import { databaseFolder } from "../disk/data-directory.ts";
import { type EmbeddedFiles, onlyRow } from "./database.ts";
import { floorBytes, freeBytes } from "./free-space.ts";
import { makeRoomForCheckpoint } from "./reserve.ts";

const checkpointMs = 5 * minuteMs;

/** Files that come and go, and that a copy does not need. */
const passing = /^(pgsql_tmp|pg_internal\.init|xlogtemp|postmaster\.pid)/;

/** Looks after a running embedded database's files, as PostgreSQL's background processes would, until `stop`. */
export async function maintainFiles(
  client: PGlite,
  dataDir: string,
): Promise<EmbeddedFiles & { stop(): void }> {
  const location = databaseFolder(dataDir);
  const copy = `${location}.copy`;
  const removeCopy = (): Promise<void> => rm(copy, { recursive: true, force: true });
  await removeCopy();
  await keepSpareSegment(client, location);

  // A checkpoint recycles the log, which a copy under way still needs.
  const inTurn = pLimit(1);

  async function checkpoint(): Promise<void> {
    if (await makeRoomForCheckpoint(dataDir)) await client.exec("checkpoint");
  }

  // Without checkpoints the log would grow until the server stopped, and so would the recovery after a crash.
  const checkpoints = setInterval(
    () => inTurn(checkpoint).catch(reportFailedCheckpoint),
    checkpointMs,
  ).unref();
  return {
    dataDir,
    hasRoom: async () => (await freeBytes(dataDir)) >= floorBytes,
    hasRoomForCopy: async () => (await freeBytes(dataDir)) >= (await sizeOf(location)) + floorBytes,
    withCopy: (work) =>
      inTurn(() =>
        copyWhileRunning(client, location, copy)
          .then(() => work(copy))
          .finally(removeCopy),
      ),
    stop: () => clearInterval(checkpoints),
  };
}

/** The next one makes up for it. */
function reportFailedCheckpoint({ message }: Error): void {
  console.error(`A checkpoint of the embedded database failed: ${message}`);
}

/** A log with no room for its next segment stops the database. Once it has two, it reuses them in turn. */
async function keepSpareSegment(client: PGlite, location: string): Promise<void> {
  const segments = (await readdir(join(location, "pg_wal"))).filter((name) => /^[\dA-F]{24}$/.test(name));
  if (segments.length > 1 || (await freeBytes(location)) < floorBytes / 2) return;
  await client.exec("select pg_switch_wal()");
  await client.exec("checkpoint");
}

/** PostgreSQL's base backup: the files are copied as they change, and the log then brings them to one moment. */
async function copyWhileRunning(client: PGlite, location: string, copy: string): Promise<void> {
  const filter = (path: string): boolean => !passing.test(basename(path));
  const log = join(location, "pg_wal");
  await client.query("select pg_backup_start('hamper', true)");
  try {
    await cp(location, copy, { recursive: true, filter: (path) => path !== log && filter(path) });
  } finally {
    const { rows } = await client.query<{ labelfile: string }>("select labelfile from pg_backup_stop(false)");
    await writeFile(join(copy, "backup_label"), onlyRow(rows).labelfile);
  }
  await cp(log, join(copy, "pg_wal"), { recursive: true, filter });
}

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += await stat(join(folder, name)).then(
      ({ size }) => size,
      () => 0,
    );
  return bytes;
}
