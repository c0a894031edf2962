import type { PgBoss } from "pg-boss";
import type { Config } from "./config.ts";
import type { Connection, Database } from "./database/database.ts";
import { openEmbedded } from "./database/open-embedded.ts";
import { openPostgres } from "./database/open-postgres.ts";
import { createQueues } from "./jobs/work-jobs.ts";
import { ensureDefaultPartner } from "./partners/add-partner.ts";
import { loadAppSecret } from "./secrets/app-secret.ts";

/** Everything that an operation needs from the world outside it. */
export type Installation = {
  config: Config;
  db: Database;
  queue: PgBoss;
  listen: Connection["listen"];
  secret: string;
  now: () => Date;
  close: () => Promise<void>;
};

/** Opens and migrates the database that the configuration names. */
export async function openInstallation(config: Config, now = (): Date => new Date()): Promise<Installation> {
  const connection = config.databaseUrl
    ? await openPostgres(config.databaseUrl)
    : await openEmbedded(config.dataDir);
  return installationOn(connection, config, config.appSecret ?? (await loadAppSecret(config.dataDir)), now);
}

export async function installationOn(
  { db, queue, listen, close }: Connection,
  config: Config,
  secret: string,
  now: () => Date,
): Promise<Installation> {
  await ensureDefaultPartner(db, now());
  // The queue retries by itself. Without a listener, one lost connection would end the process.
  queue.on("error", () => {});
  await queue.start();
  const stopAndClose = async (): Promise<void> => {
    await queue.stop({ timeout: 5000 });
    await close();
  };
  const installation = { config, db, queue, listen, secret, now, close: stopAndClose };
  await createQueues(installation);
  return installation;
}
