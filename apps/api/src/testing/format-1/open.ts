import { rm } from "node:fs/promises";
import { buildApp } from "../../app.ts";
import { restoreBackup } from "../../edge/backups/restore-backup.ts";
import { openInstallation } from "../../open-installation.ts";
import { readConfig } from "../../platform/config/config.ts";
import { createClient } from "../client.ts";
import { createClock } from "../clock.ts";
import { backupFile, facts } from "./fixture.ts";
import { emptyEnvironment, storeFormat1 } from "./store.ts";

/** Today's application on format 1's data, "in place" or "by restore", at the moment when that was frozen. */
export async function openFormat1(way, env = {}, { beforeUpgrade = "" } = {}) {
  const stored = await emptyEnvironment();
  if (way === "in place") await storeFormat1(stored, beforeUpgrade);

  const clock = createClock(facts.at);
  const config = readConfig({ ...stored, ...env });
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
      // Closing would wait only five seconds for the daily backup, which writes into the folder.
      await installation.queue.stop({ timeout: 100_000 });
      await installation.close();
      await rm(stored.DATA_DIR, { recursive: true });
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
