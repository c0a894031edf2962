import { statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import type { Config } from "../../platform/config/config.ts";
import { backupsFolder, entriesOf } from "../../platform/disk/data-directory.ts";
import { checkBackup } from "./read-backup.ts";

export type SavedBackup = { name: string; path: string; date: IsoDate };
type DatabasePlace = Pick<Config, "dataDir" | "databaseUrl">;

/** `hamper-2027-01-12.ndjson.gz`. `occasion` tells a backup that is not the day's own, such as "before-restore". */
export function backupName(
  { databaseUrl }: Pick<Config, "databaseUrl">,
  now: Date,
  occasion?: string,
): string {
  return `${[stemOf(databaseUrl), dubaiDate(now), occasion].filter(Boolean).join("-")}.ndjson.gz`;
}

/** The day of a backup that `backupName` named for this database. */
export function dateInName({ databaseUrl }: DatabasePlace, name: string): IsoDate | undefined {
  return new RegExp(`^${stemOf(databaseUrl)}-(\\d{4}-\\d\\d-\\d\\d)(-before-[\\w-]+)?\\.ndjson\\.gz$`).exec(
    name,
  )?.[1];
}

/** This database's backups in `DATA_DIR`, newest first. */
export async function savedBackups(config: DatabasePlace): Promise<SavedBackup[]> {
  const folder = backupsFolder(config.dataDir);
  const saved = (await entriesOf(folder)).flatMap(({ name }) => {
    const date = dateInName(config, name);
    return date ? { name, path: join(folder, name), date } : [];
  });
  const writtenAt = ({ path }: SavedBackup): number => statSync(path).mtimeMs;
  return saved.sort((a, b) => b.date.localeCompare(a.date) || writtenAt(b) - writtenAt(a));
}

/** How many orders a backup could give back: none, if it is damaged. */
export function ordersIn(file: string): Promise<number> {
  return checkBackup(file).then(
    ({ orders }) => orders,
    () => 0,
  );
}

export async function newestWithOrders(config: DatabasePlace): Promise<SavedBackup | undefined> {
  for (const backup of await savedBackups(config)) if ((await ordersIn(backup.path)) > 0) return backup;
  return undefined;
}

/** Removes what a killed backup left in a folder: of every file, or of those whose names begin so. */
export async function removeUnfinished(folder: string, beginning = ""): Promise<void> {
  for (const { name } of await entriesOf(folder)) {
    if (name.startsWith(beginning) && /\.[\da-f-]{36}\.part$/.test(name))
      await rm(join(folder, name), { force: true });
  }
}

/** Several PostgreSQL databases can share one `DATA_DIR`, so theirs carry their names. */
export function stemOf(databaseUrl: string | undefined): string {
  if (!databaseUrl) return "hamper";
  const database = /\/\/[^/]*\/([^?]*)/.exec(databaseUrl)?.[1] ?? "";
  return `hamper-postgres-${database.replace(/\W/g, "_")}`;
}
