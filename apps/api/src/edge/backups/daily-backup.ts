import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { datesToKeep } from "@hamper/domain/backups/dates-to-keep";
import { not } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import { backupsFolder, makePrivateFolder } from "../../platform/disk/data-directory.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { backUp } from "./back-up.ts";
import { copyBackup } from "./copy-backup.ts";
import { isBlank } from "./is-blank.ts";
import { reporting } from "./report-backup.ts";
import { backupName, ordersIn, removeUnfinished, savedBackups, stemOf } from "./saved-backups.ts";

/** Looks every hour, so that a machine which is off at night still gets its day's backup, and a failure is tried again. */
export const dailyBackup: Job = {
  name: "daily-backup",
  cron: "0 * * * *",
  options: { expireInSeconds: 6 * 60 * 60, retryLimit: 1 },
  async run(installation): Promise<void> {
    const { config, db, now } = installation;
    if (!config.dailyBackup || config.demo || (await isBlank(db))) return;

    const file = join(backupsFolder(config.dataDir), backupName(config, now()));
    if (!existsSync(file)) await reporting(installation, "backup", () => shelve(installation, file));
    const { backupCopy: place } = config;
    if (place) await reporting(installation, "backup_copy", () => copyBackup(installation, place, file));
  },
};

async function shelve(installation: Installation, file: string): Promise<void> {
  const { config, db, embedded } = installation;
  await makePrivateFolder(backupsFolder(config.dataDir));
  await removeUnfinished(backupsFolder(config.dataDir), stemOf(config.databaseUrl));
  // What is below the floor is the database's own.
  if (embedded && !(await embedded.hasRoom()))
    throw Object.assign(new Error("The disk has no room for a backup"), { code: "ENOSPC" });
  const orderCount = await db.$count(orders, not(orders.practice));
  await backUp(installation, file);

  const saved = await savedBackups(config);
  const kept = datesToKeep(saved.map(({ date }) => date));
  for (const { path } of saved.filter(({ date }) => !kept.has(date))) {
    // Real orders are never deleted, so a backup that holds more of them holds something that today's does not.
    if ((await ordersIn(path)) <= orderCount) await rm(path);
  }
}
