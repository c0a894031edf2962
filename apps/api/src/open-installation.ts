import { upgradeDatabase } from "./edge/backups/upgrade-database.ts";
import { ensureDefaultPartner } from "./identity/partners/add-partner.ts";
import { jobs } from "./jobs.ts";
import type { Config } from "./platform/config/config.ts";
import type { Connection, Database } from "./platform/database/database.ts";
import { openEmbedded } from "./platform/database/open-embedded.ts";
import { type Opener, openPostgres } from "./platform/database/open-postgres.ts";
import { makeDataDirPrivate } from "./platform/disk/data-directory.ts";
import type { Installation } from "./platform/installation/installation.ts";
import { arrangeQueues } from "./platform/jobs/queues.ts";
import { loadAppSecret } from "./platform/secrets/app-secret.ts";
import { reactions } from "./reactions.ts";

type Options = { opener?: Opener; beforeUpgrade?: (db: Database) => Promise<void> };

/** Opens and migrates the database that the configuration names, unless `beforeUpgrade` throws. */
export async function openInstallation(
  config: Config,
  now = (): Date => new Date(),
  { opener, beforeUpgrade }: Options = {},
): Promise<Installation> {
  const connection = await connect(config, opener);
  try {
    await beforeUpgrade?.(connection.db);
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
  await upgradeDatabase(connection, config, now);
  const stopAndClose = async (): Promise<void> => {
    await queue.stop({ timeout: 5000 });
    await close();
  };
  const installation = {
    config,
    db,
    queue,
    embedded,
    listen,
    secret,
    jobs,
    reactions,
    now,
    close: stopAndClose,
  };
  await ensureDefaultPartner(installation);
  // The queue retries by itself. Without a listener, one lost connection would end the process.
  queue.on("error", () => {});
  await queue.start();
  await arrangeQueues(queue, jobs);
  return installation;
}
