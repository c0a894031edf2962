import { setTimeout } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Config } from "../../platform/config/config.ts";
import type { Connection, Database, EmbeddedFiles } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { vacuum } from "../../platform/database/vacuum.ts";
import { liveChannel } from "../../platform/live/announce.ts";
import { allBackfills } from "../../platform/migrations/backfills.ts";
import { migrate } from "../../platform/migrations/migrate.ts";
import { allMigrations, appliedMigrations } from "../../platform/migrations/migrations.ts";
import { tidyAsItGoes } from "../../platform/migrations/tidy-as-it-goes.ts";
import { backUpBeforeUpgrade } from "./back-up-before-upgrade.ts";
import { isBlank } from "./is-blank.ts";

/** Brings a database up to date, one server at a time. It can be killed at any moment, and run again. */
export function upgradeDatabase(
  { embedded, withMigrationLock }: Connection,
  config: Config,
  now: () => Date,
): Promise<void> {
  return withMigrationLock(async (db) => {
    const applied = await appliedMigrations(db);
    if (applied === allMigrations().length) return;
    if (applied === 0 || (await isBlank(db))) return migrate(db);

    const backfills = allBackfills().filter(({ after }) => after >= applied);
    if (backfills.length > 0 && !embedded) await waitForEarlierServers(db);
    // No release leaves a database at a backfill: the backup was made before this upgrade was cut short.
    if (backfills[0]?.after === applied) console.error("Carrying on with the upgrade that was cut short…");
    else if (embedded) {
      if (backfills.length > 0) await refuseWithoutRoom(embedded);
      await backUpBeforeUpgrade(db, config, applied, now);
    } else if (config.dailyBackup)
      await backUpBeforeUpgrade(db, config, applied, now).catch(refuseWithoutBackup);

    await migrate(db, { afterBatch: tidyAsItGoes({ db, embedded }) });
    if (embedded) {
      await vacuum(db);
      await db.execute(sql`checkpoint`);
    }
    console.error("The database is upgraded.");
  });
}

/** A server of the earlier release would change rows behind the backfill. One that serves is listening for changes. */
async function waitForEarlierServers(db: Database): Promise<void> {
  const listening = sql`select 1 from pg_stat_activity where datname = current_database() and query = ${`listen "${liveChannel}"`}`;
  const isServed = async (): Promise<boolean> => (await rowsOf(db, listening)).length > 0;
  if (!(await isServed())) return;
  console.error("A server of an earlier release is using this database. The upgrade begins when it stops…");
  while (await isServed()) await setTimeout(500);
}

/** Refusing now leaves a database that its own release can still serve. */
async function refuseWithoutRoom({ dataDir, hasRoomForCopy }: EmbeddedFiles): Promise<void> {
  if (await hasRoomForCopy()) return;
  throw new Error(
    `This upgrade needs as much free space as the database in ${dataDir} takes, and 128 MB more. Free some and start again. Nothing was changed.`,
  );
}

function refuseWithoutBackup({ message }: Error): never {
  throw new Error(
    `The backup before the upgrade failed: ${message}. Make sure that DATA_DIR is writable and has room, or back PostgreSQL up yourself and set DAILY_BACKUP=false. Nothing was changed.`,
  );
}
