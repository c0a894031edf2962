import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { dubaiDate } from "@hamper/domain/scheduling/dubai-time";
import type { Job } from "../jobs/job.ts";
import { writeBackup } from "./write-backup.ts";

const daysKept = 7;

/** Looks every hour, so that a machine which is off at night still gets its day's backup. */
export const dailyBackup: Job = {
  name: "daily-backup",
  cron: "0 * * * *",
  async run(installation): Promise<void> {
    const { config, now } = installation;
    if (config.databaseUrl || config.demo) return;

    const folder = join(config.dataDir, "backups");
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const earlier = (await readdir(folder))
      .filter((name) => /^hamper-[\d-]{10}\.ndjson\.gz$/.test(name))
      .sort();
    const today = backupName(now());
    if (earlier.includes(today)) return;

    await writeBackup(installation, join(folder, today));
    for (const name of [...earlier, today].slice(0, -daysKept)) await rm(join(folder, name));
  },
};

export function backupName(now: Date): string {
  return `hamper-${dubaiDate(now)}.ndjson.gz`;
}
