import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import { backupsFolder, makePrivateFolder } from "../../platform/disk/data-directory.ts";
import { showProgress } from "../../platform/migrations/progress.ts";
import { backupName, removeUnfinished } from "./saved-backups.ts";
import { isBackedUp, storedTables } from "./stored-tables.ts";
import { writeBackup } from "./write-backup.ts";

/** Fewer are written before anyone could wonder. */
const rowsWorthProgress = 10_000;

/** Backs up a database as it is, in a form that its own release can restore. */
export async function backUpBeforeUpgrade(
  db: Database,
  config: Config,
  applied: number,
  now: () => Date,
): Promise<void> {
  const folder = backupsFolder(config.dataDir);
  const name = backupName(config, now(), `before-upgrade-${applied}`);
  console.error(`Backing up to ${join(folder, name)} before upgrading the database…`);
  await makePrivateFolder(folder);
  await removeUnfinished(folder, name);

  let total = 0;
  for (const table of storedTables(applied).filter(isBackedUp))
    total += await db.$count(sql`${sql.identifier(table.name)}`);
  const report = showProgress("Backing up rows", total);
  let written = 0;
  const onRows = (count: number): void => {
    written += count;
    if (total >= rowsWorthProgress) report(written);
  };
  await writeBackup({ db, now, onRows }, join(folder, name));
}
