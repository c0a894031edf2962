import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbedded } from "../../platform/database/open-embedded.ts";
import { databaseFolder } from "../../platform/disk/data-directory.ts";

let original: Promise<string> | undefined;

/** Gives a data directory a migrated database with nothing in it. Making one takes seconds, so it is done once. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  original ??= makeOriginal();
  await rm(databaseFolder(dataDir), { recursive: true, force: true });
  await cp(databaseFolder(await original), databaseFolder(dataDir), { recursive: true });
}

export async function removeOriginal(): Promise<void> {
  if (original) await rm(await original, { recursive: true });
  original = undefined;
}

async function makeOriginal(): Promise<string> {
  const dataDir = await mkdtemp(join(tmpdir(), "hamper-simulation-"));
  const connection = await openEmbedded(dataDir, { durable: false });
  await connection.migrate();
  await connection.close();
  return dataDir;
}
