import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { ordersIn, removeUnfinished } from "../edge/backups/saved-backups.ts";
import { writeBackup } from "../edge/backups/write-backup.ts";
import { connect } from "../open-installation.ts";
import { holdsOrders } from "../orders/records/holds-orders.ts";
import { type Config, readConfig } from "../platform/config/config.ts";
import type { Database } from "../platform/database/database.ts";
import { hasEmbedded } from "../platform/database/open-embedded.ts";
import { appliedMigrations } from "../platform/migrations/migrations.ts";
import { describeDatabase, explainFailure } from "./find-database.ts";

const instead =
  "Download the laundry's data in the dashboard, under Business Settings, or take the daily backup from its backups folder.";

export function backupCommand(program: Command): void {
  program
    .command("backup <file>")
    .description("write everything in the database to one file")
    .action(async (file: string) => {
      const config = readConfig(process.env);
      if (!config.databaseUrl && !(await hasEmbedded(config.dataDir))) throw noDatabase(config);
      // It neither migrates nor makes anything: a backup is of the database as it is.
      const { db, close } = await connect(config).catch(explainFailure(config, instead));
      await backUpTo(config, db, resolve(file)).finally(close);
    });
}

async function backUpTo(config: Config, db: Database, file: string): Promise<void> {
  const source = describeDatabase(config);
  if ((await appliedMigrations(db)) === 0) throw noDatabase(config);
  if (!existsSync(dirname(file)))
    throw new Error(`There is no folder ${dirname(file)}. Nothing was written.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name a file in it. Nothing was written.`);
  if (!(await holdsOrders(db)) && (await ordersIn(file)) > 0) {
    throw new Error(
      `The database in ${source} holds no orders, and ${file} holds some. Check DATA_DIR and DATABASE_URL, or name another file. Nothing was written.`,
    );
  }
  await removeUnfinished(dirname(file), `${basename(file)}.`);
  const written = await writeBackup({ db, now: () => new Date() }, file);
  console.log(`Backed up ${source} to ${file}. Orders: ${written.orders}.`);
}

function noDatabase(config: Config): Error {
  return new Error(
    `There is no Hamper database in ${describeDatabase(config)}. Set DATA_DIR or DATABASE_URL as the server has them. Nothing was written.`,
  );
}
