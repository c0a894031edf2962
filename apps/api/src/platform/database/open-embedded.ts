import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { fromPglite, PgBoss } from "pg-boss";
import { databaseFolder, entriesOf, makePrivateFolder, secureFolder } from "../disk/data-directory.ts";
import { renameDurably, syncFolder } from "../disk/sync-path.ts";
import type { Connection } from "./database.ts";
import { embeddedDrizzle } from "./embedded-drizzle.ts";
import { maintainFiles } from "./embedded-files.ts";
import { lockDirectory } from "./lock-directory.ts";
import { makeRoomForCheckpoint } from "./reserve.ts";
import { DatabaseDamaged, startPglite } from "./start-pglite.ts";
import { SyncedFS, syncedStartParams } from "./synced-fs.ts";

/** `durable` forces each commit to disk before it is acknowledged. Only what can be made again goes without. */
type Options = { durable?: boolean };

/** The embedded database in a directory, which stays locked until it is closed. It is made if it is not there. */
export async function openEmbedded(dataDir: string, { durable = true }: Options = {}): Promise<Connection> {
  await makePrivateFolder(dataDir);
  await makeRoomForCheckpoint(dataDir);
  const unlock = await lockDirectory(dataDir);
  try {
    const client = await startIn(dataDir, durable);
    const { stop, ...embedded } = await maintainFiles(client, dataDir);
    const close = async (): Promise<void> => {
      stop();
      await makeRoomForCheckpoint(dataDir).catch(() => {});
      await client.close();
      await unlock();
    };
    return { ...connectionTo(client), embedded, close };
  } catch (error) {
    await unlock();
    throw error;
  }
}

export async function hasEmbedded(dataDir: string): Promise<boolean> {
  return (await entriesOf(databaseFolder(dataDir))).length > 0;
}

/** Renames a damaged database, so that a new one can take its place, and says where it now is. */
export async function setEmbeddedAside(dataDir: string, now: Date): Promise<string> {
  const aside = `${databaseFolder(dataDir)}.damaged-${now.toISOString().replace(/\D/g, "").slice(0, 14)}`;
  const unlock = await lockDirectory(dataDir);
  await renameDurably(databaseFolder(dataDir), aside).finally(unlock);
  return aside;
}

export function connectionTo(client: PGlite): Connection {
  const db = embeddedDrizzle(client);
  return {
    db,
    queue: new PgBoss({ db: fromPglite(client), backend: "pglite" }),
    // Only one process can have it open.
    withMigrationLock: (work) => work(db),
    listen: (channel, hear) => client.listen(channel, hear),
    close: () => client.close(),
  };
}

async function startIn(dataDir: string, durable: boolean): Promise<PGlite> {
  const location = databaseFolder(dataDir);
  // PGlite would make a new database on top of what is left.
  if ((await hasEmbedded(dataDir)) && !existsSync(join(location, "PG_VERSION")))
    throw new DatabaseDamaged("its PG_VERSION file is missing");
  if (!durable) return startPglite({ dataDir: location });

  if (!existsSync(location)) await createWhole(location);
  const client = await startPglite({ fs: new SyncedFS(location), startParams: syncedStartParams });
  await secureFolder(location);
  await syncFolder(dataDir);
  return client;
}

/** Made under another name, so that a first start which is cut short leaves nothing that looks like damage. */
async function createWhole(location: string): Promise<void> {
  const unfinished = `${location}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await startPglite({ dataDir: unfinished })).close();
  await secureFolder(unfinished);
  await renameDurably(unfinished, location);
}
