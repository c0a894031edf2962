import { readdirSync } from "node:fs";
import { join } from "node:path";
import { migrate as migrateEmbedded } from "drizzle-orm/pglite/migrator";
import { migrate as migratePostgres } from "drizzle-orm/postgres-js/migrator";
import { expect, onTestFinished, test } from "vitest";
import { orders } from "../../orders/records/tables.ts";
import { paths } from "../../platform/disk/paths.ts";
import { newDataDir } from "../../testing/command.ts";
import { openFormat1 } from "../../testing/format-1/open.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { checkBackup, readBackup } from "./read-backup.ts";
import { upgradeDatabase } from "./upgrade-database.ts";
import { writeBackup } from "./write-backup.ts";

test("a database from a later release is neither opened nor backed up in part", async () => {
  const installation = await freshInstallation();
  onTestFinished(() => installation.close());
  const { db, config, now } = installation;
  await db.execute("insert into drizzle.__drizzle_migrations (created_at) values (4102444800000)");

  await expect(upgradeDatabase({ withMigrationLock: (work) => work(db) }, config, now)).rejects.toThrow(
    "upgraded by a newer Hamper",
  );
  await expect(writeBackup(installation, join(newDataDir(), "backup.gz"))).rejects.toThrow("newer Hamper");
});

test.each(["in place", "by restore"])(
  "format 1's release cannot start on a database upgraded %s",
  async (way) => {
    const { installation, close } = await openFormat1(way);
    onTestFinished(close);
    const { db, embedded } = installation;

    // It begins by running Drizzle's migrator.
    const start = (embedded ? migrateEmbedded : migratePostgres)(db, { migrationsFolder: paths.migrations });

    await expect(start).rejects.toMatchObject({ cause: { message: 'column "hash" does not exist' } });
  },
);

test("the database is backed up, as it was, before it is migrated", async () => {
  const { installation, close } = await openFormat1("in place");
  onTestFinished(close);
  const folder = join(installation.config.dataDir, "backups");

  const [name, ...others] = readdirSync(folder);

  expect([name, others]).toEqual([expect.stringMatching(/-before-upgrade-1\.ndjson\.gz$/), []]);
  expect((await readBackup(join(folder, name))).heading).toMatchObject({ version: 1, migrations: 1 });
  expect((await checkBackup(join(folder, name))).orders).toBe(await installation.db.$count(orders));
});
