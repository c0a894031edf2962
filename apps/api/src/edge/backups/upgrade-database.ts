import { join } from "node:path";
import type { Connection } from "../../platform/database/database.ts";
import { appliedMigrations, migrationStatements } from "../../platform/database/migrations.ts";
import { backupsFolder, makePrivateFolder } from "../../platform/disk/data-directory.ts";
import { isBlank } from "./is-blank.ts";
import { backupName } from "./saved-backups.ts";
import { writeBackup } from "./write-backup.ts";

/** Migrates a database. The embedded one is first backed up as it is, in a form that its own release can restore. */
export async function upgradeDatabase({ db, embedded, migrate }: Connection, now: () => Date): Promise<void> {
  const applied = await appliedMigrations(db);
  if (embedded && applied > 0 && applied < migrationStatements().length && !(await isBlank(db))) {
    const folder = backupsFolder(embedded.dataDir);
    const file = join(folder, backupName({ databaseUrl: undefined }, now(), `before-upgrade-${applied}`));
    console.error(`Backing up to ${file} before upgrading the database…`);
    await makePrivateFolder(folder);
    await writeBackup({ db, now }, file);
  }
  await migrate();
}
