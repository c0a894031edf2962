import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import postgres from "postgres";
import { buildApp } from "../../app.ts";
import { restoreBackup } from "../../edge/backups/restore-backup.ts";
import { openInstallation } from "../../open-installation.ts";
import { readConfig } from "../../platform/config/config.ts";
import { createClient } from "../client.ts";
import { createClock } from "../clock.ts";
import { createDatabase } from "../postgres-server.ts";
import { backupFile, databaseDump, facts } from "./fixture.ts";

/** Today's application on format 1's data, "in place" or "by restore", at the moment when that was frozen. */
export async function openFormat1(way, env = {}, { beforeUpgrade = "" } = {}) {
  const onPostgres = process.env.TEST_ON_POSTGRES === "true";
  const url = onPostgres ? await createDatabase(process.env.TEST_POSTGRES_URL) : undefined;
  const dataDir = await mkdtemp(join(tmpdir(), "hamper-format-1-"));
  const statements = [databaseDump, beforeUpgrade].join(";");
  if (way === "in place")
    await (url ? fillPostgres(url, statements) : fillEmbedded(join(dataDir, "database"), statements));

  const clock = createClock(facts.at);
  const config = readConfig({ ...facts.env, PORT: "0", DATABASE_URL: url, DATA_DIR: dataDir, ...env });
  const installation = await openInstallation(config, clock.now);
  if (way === "by restore") await restoreBackup(installation, backupFile);
  await freshenJobs(installation.queue);

  const app = buildApp(installation);
  return {
    ...{ installation, app, clock },
    /** One of the callers in `facts.json`, with the cookie or key that format 1 gave them. */
    as: (caller) => createClient(app, { headers: facts.callers[caller] }),
    async close() {
      const closed = app.close();
      app.server.closeAllConnections();
      await closed;
      await installation.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

/** The queue keeps the real time, by which the fixture's jobs are not yet due, or too old to keep. */
async function freshenJobs(queue) {
  for (const { name } of await queue.getQueues()) {
    for (const { id } of await queue.findJobs(name, { queued: true }))
      await queue.update(name, undefined, { id, startAfter: new Date(), retentionSeconds: 24 * 3600 });
  }
}

async function fillPostgres(url, statements) {
  const client = postgres(url, { max: 1, onnotice: () => {} });
  await client.unsafe(statements);
  await client.end();
}

async function fillEmbedded(location, statements) {
  const client = await PGlite.create(location, { extensions: { pg_trgm } });
  await client.exec(statements);
  await client.close();
  // A dump loads into any version, but a laundry's own files open only in the one that wrote them.
  const version = (await readFile(join(location, "PG_VERSION"), "utf8")).trim();
  if (version !== "19") throw new Error(`Format 1's files are PostgreSQL 19's, and PGlite is now ${version}`);
}
