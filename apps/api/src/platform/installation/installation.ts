import type { PgBoss } from "pg-boss";
import { upgradeDatabase } from "../../edge/backups/upgrade-database.ts";
import { ensureDefaultPartner } from "../../identity/partners/add-partner.ts";
import type { Config } from "../config/config.ts";
import type { Connection, Database, EmbeddedFiles } from "../database/database.ts";
import { openEmbedded } from "../database/open-embedded.ts";
import { type Opener, openPostgres } from "../database/open-postgres.ts";
import { makeDataDirPrivate } from "../disk/data-directory.ts";
import { createQueues } from "../jobs/work-jobs.ts";
import { loadAppSecret } from "../secrets/app-secret.ts";

/** Everything that an operation needs from the world outside it. */
export type Installation = {
  config: Config;
  db: Database;
  queue: PgBoss;
  embedded?: EmbeddedFiles;
  listen: Connection["listen"];
  secret: string;
  now: () => Date;
  close: () => Promise<void>;
};

/** Opens and migrates the database that the configuration names. */
export async function openInstallation(
  config: Config,
  now = (): Date => new Date(),
  opener?: Opener,
): Promise<Installation> {
  const connection = await connect(config, opener);
  try {
    const secret = config.appSecret ?? (await loadAppSecret(config.dataDir));
    await makeDataDirPrivate(config.dataDir);
    return await installationOn(connection, config, secret, now);
  } catch (error) {
    await connection.close();
    throw error;
  }
}

export function connect({ databaseUrl, dataDir }: Config, opener?: Opener): Promise<Connection> {
  return databaseUrl ? openPostgres(databaseUrl, opener) : openEmbedded(dataDir);
}

export async function installationOn(
  connection: Connection,
  config: Config,
  secret: string,
  now: () => Date,
): Promise<Installation> {
  const { db, queue, embedded, listen, close } = connection;
  await upgradeDatabase(connection, now);
  await ensureDefaultPartner(db, now());
  // The queue retries by itself. Without a listener, one lost connection would end the process.
  queue.on("error", () => {});
  await queue.start();
  const stopAndClose = async (): Promise<void> => {
    await queue.stop({ timeout: 5000 });
    await close();
  };
  const installation = { config, db, queue, embedded, listen, secret, now, close: stopAndClose };
  await createQueues(installation);
  return installation;
}
