import { newestWithOrders, type SavedBackup, savedBackups } from "../edge/backups/saved-backups.ts";
import { openInstallation } from "../open-installation.ts";
import { holdsOrders } from "../orders/records/holds-orders.ts";
import type { Config } from "../platform/config/config.ts";
import { DirectoryInUse } from "../platform/database/lock-directory.ts";
import { hasEmbedded } from "../platform/database/open-embedded.ts";
import { DatabaseDamaged } from "../platform/database/start-pglite.ts";
import { backupsFolder, databaseFolder } from "../platform/disk/data-directory.ts";
import type { Installation } from "../platform/installation/installation.ts";

/** Where the data is, without the password. */
export function describeDatabase({ databaseUrl, dataDir }: Config): string {
  return databaseUrl?.replace(/\/\/.*@/, "//").replace(/\?.*/, "") ?? databaseFolder(dataDir);
}

/** Opens the installation for a server, unless that would put a blank laundry in the place of a lost one. */
export async function openToServe(config: Config): Promise<Installation> {
  if (!config.databaseUrl && !(await hasEmbedded(config.dataDir))) {
    const backup = await bestBackup(config);
    if (backup) throw lost(config, "is gone", backup);
  }
  const installation = await openInstallation(config, undefined, { opener: "server" }).catch(
    explainFailure(config),
  );
  const fuller = (await holdsOrders(installation.db)) ? undefined : await newestWithOrders(config);
  if (!fuller) return installation;
  await installation.close();
  throw lost(config, "holds no orders", fuller);
}

/** Says what to do about a database that would not open. `instead` is for when a server holds it. */
export function explainFailure(config: Config, instead = ""): (error: Error) => Promise<never> {
  return async (error) => {
    if (error instanceof DirectoryInUse) throw new Error(`${error.message} ${instead}`.trim());
    if (!(error instanceof DatabaseDamaged)) throw error;
    const backup = await bestBackup(config);
    throw new Error(
      [
        `The database in ${describeDatabase(config)} is damaged: ${error.message}.`,
        backup
          ? `The newest backup is from ${backup.date}. This sets the damaged folder aside and restores it:`
          : `There is no backup in ${backupsFolder(config.dataDir)}. With one from elsewhere, this sets the damaged folder aside and restores it:`,
        `  hamper restore ${backup ? quoted(backup.path) : "FILE"}`,
      ].join("\n"),
    );
  };
}

async function bestBackup(config: Config): Promise<SavedBackup | undefined> {
  return (await newestWithOrders(config)) ?? (await savedBackups(config))[0];
}

function lost(config: Config, state: string, { date, path }: SavedBackup): Error {
  return new Error(
    [
      `The database in ${describeDatabase(config)} ${state}, but its backup of ${date} is still here. To restore it:`,
      `  hamper restore ${quoted(path)}`,
      `To start afresh instead, move ${backupsFolder(config.dataDir)} somewhere else.`,
    ].join("\n"),
  );
}

function quoted(path: string): string {
  return /\s/.test(path) ? `"${path}"` : path;
}
