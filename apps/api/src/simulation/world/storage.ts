import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Connection } from "../../platform/database/database.ts";
import { openEmbedded } from "../../platform/database/open-embedded.ts";
import { openPostgres } from "../../platform/database/open-postgres.ts";
import { databaseFolder } from "../../platform/disk/data-directory.ts";
import { migrate } from "../../platform/migrations/migrate.ts";
import { createDatabase } from "./stand-ins.js";

/** A database that can be opened again and again. The embedded one has no `url`. */
export type Storage = { url?: string; open: () => Promise<Connection> };

let template: Promise<string> | undefined;

/** An empty database: on a PostgreSQL server if one is named, or else in place of the data directory's own. */
export async function emptyStorage(dataDir: string, postgresUrl?: string): Promise<Storage> {
  if (postgresUrl) {
    const url = await createDatabase(postgresUrl);
    return { url, open: () => openPostgres(url) };
  }
  template ??= makeTemplate();
  await rm(databaseFolder(dataDir), { recursive: true, force: true });
  await cp(databaseFolder(await template), databaseFolder(dataDir), { recursive: true });
  return { open: () => openEmbedded(dataDir, { durable: false }) };
}

export function temporaryFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), "hamper-simulation-"));
}

export async function removeTemplate(): Promise<void> {
  if (template) await rm(await template, { recursive: true });
  template = undefined;
}

/** Making an embedded database takes seconds, so each is a copy of this one. */
async function makeTemplate(): Promise<string> {
  const dataDir = await temporaryFolder();
  const connection = await openEmbedded(dataDir, { durable: false });
  await migrate(connection.db);
  await connection.close();
  return dataDir;
}
