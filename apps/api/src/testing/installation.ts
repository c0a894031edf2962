import { installationOn } from "../open-installation.ts";
import { readConfig } from "../platform/config/config.ts";
import { connectionTo } from "../platform/database/open-embedded.ts";
import { openPostgres } from "../platform/database/open-postgres.ts";
import { startPglite } from "../platform/database/start-pglite.ts";
import { migrate } from "../platform/migrations/migrate.ts";
import { createDatabase } from "./postgres-server.ts";

const onPostgres = process.env.TEST_ON_POSTGRES === "true";

/** An installation on an empty database of the kind that this suite is for. Close it when done. */
export async function freshInstallation() {
  const url = onPostgres ? await createDatabase(process.env.TEST_POSTGRES_URL) : undefined;
  const connection = url ? await openPostgres(url) : await openMemory();
  return installationOn(
    connection,
    readConfig({ DATABASE_URL: url }),
    "a secret for tests",
    () => new Date(),
  );
}

let migrated: Blob | undefined;

/** Each database after the first starts as its copy, which is several times quicker. */
async function openMemory() {
  const client = await startPglite({ loadDataDir: migrated });
  const connection = connectionTo(client);
  await migrate(connection.db);
  migrated ??= await client.dumpDataDir("none");
  return connection;
}

const shared = new Map();

/** One for each worker and kind of database, since opening one takes seconds. */
export function sharedInstallation() {
  if (!shared.has(onPostgres)) shared.set(onPostgres, freshInstallation());
  return shared.get(onPostgres);
}
