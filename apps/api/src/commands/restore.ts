import { join } from "node:path";
import type { Command } from "commander";
import { isBlank } from "../edge/backups/is-blank.ts";
import { checkBackup } from "../edge/backups/read-backup.ts";
import { refuseIfHoldsOrders, restoreBackup } from "../edge/backups/restore-backup.ts";
import { backupName } from "../edge/backups/saved-backups.ts";
import { writeBackup } from "../edge/backups/write-backup.ts";
import { openInstallation } from "../open-installation.ts";
import { type Config, readConfig } from "../platform/config/config.ts";
import type { Database } from "../platform/database/database.ts";
import { setEmbeddedAside } from "../platform/database/open-embedded.ts";
import { isBeingServed } from "../platform/database/open-postgres.ts";
import { DatabaseDamaged } from "../platform/database/start-pglite.ts";
import { backupsFolder, makePrivateFolder } from "../platform/disk/data-directory.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { appliedMigrations } from "../platform/migrations/migrations.ts";
import { describeDatabase, explainFailure } from "./find-database.ts";

type Options = { withoutCredentials?: boolean; force?: boolean };

export function restoreCommand(program: Command): void {
  program
    .command("restore <file>")
    .description("load a backup into a database that holds no orders")
    .option("--without-credentials", "leave out what was encrypted under a lost APP_SECRET")
    .option("--force", "replace a laundry that is set up, or is being served, but has no orders")
    .action(async (file: string, options: Options) => {
      const config = readConfig(process.env);
      // Before any database is made or moved for it.
      const { madeAt } = await checkBackup(file);
      const installation = await openForRestore(config, options).catch(
        explainFailure(config, "Stop it first: the dashboard cannot restore."),
      );
      const orders = await backUpWhatIsThere(installation)
        .then(() => restoreBackup(installation, file, options))
        .finally(installation.close);
      console.log(`Restored ${file}. Orders: ${orders}.`);
      console.log(
        `${describeDatabase(config)} is now as it was at ${madeAt}. The dashboard asks each owner to check what may have happened since.`,
      );
    });
}

function openForRestore(config: Config, options: Options): Promise<Installation> {
  const beforeUpgrade = (db: Database): Promise<void> => refuseIfInUse(db, config, options);
  return openInstallation(config, undefined, { beforeUpgrade }).catch(async (error) => {
    if (!(error instanceof DatabaseDamaged)) throw error;
    const aside = await setEmbeddedAside(config.dataDir, new Date());
    console.log(`The database was damaged (${error.message}), and is set aside in ${aside}.`);
    return openInstallation(config);
  });
}

/** A refusal leaves an earlier release's database as it was. */
async function refuseIfInUse(db: Database, config: Config, { force }: Options): Promise<void> {
  if ((await appliedMigrations(db)) === 0) return;
  await refuseIfHoldsOrders(db);
  if (!force && config.databaseUrl && (await isBeingServed(db)))
    throw new Error("A server is using this database. Stop it first, or add --force. Nothing was changed.");
  if (!force && !(await isBlank(db))) {
    throw new Error(
      "This database has no orders, but it has people or API keys, and a restore would replace them with all its settings. Add --force if that is what you want. Nothing was changed.",
    );
  }
}

/** What a forced restore replaces is backed up first. */
async function backUpWhatIsThere(installation: Installation): Promise<void> {
  const { db, config, now } = installation;
  if (await isBlank(db)) return;
  // With the time, so that a second try does not overwrite what the first one saved.
  const occasion = `before-restore-${now().getTime()}`;
  const file = join(backupsFolder(config.dataDir), backupName(config, now(), occasion));
  await makePrivateFolder(backupsFolder(config.dataDir));
  await writeBackup(installation, file);
  console.log(`What was there is backed up in ${file}.`);
}
