import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { fromPglite, PgBoss } from "pg-boss";
import { paths } from "../paths.ts";
import type { Connection } from "./database.ts";
import { givingWay } from "./give-way.ts";
import { lockDirectory } from "./lock-directory.ts";

/** The embedded database in a directory, which stays locked until it is closed. */
export async function openEmbedded(dataDir: string, { erase = false } = {}): Promise<Connection> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockDirectory(dataDir);
  const location = join(dataDir, "database");
  if (erase) await rm(location, { recursive: true, force: true });
  const connection = await openPglite(location);
  return { ...connection, close: () => connection.close().then(() => unlock()) };
}

export async function openPglite(location: string, loadDataDir?: Blob): Promise<Connection> {
  const client = await PGlite.create(location, { extensions: { pg_trgm }, loadDataDir });
  const db = drizzle({ client: givingWay(client), casing: "snake_case" });
  await migrate(db, { migrationsFolder: paths.migrations });
  return {
    db,
    queue: new PgBoss({ db: fromPglite(client), backend: "pglite" }),
    listen: (channel, hear) => client.listen(channel, hear),
    close: () => client.close(),
  };
}
