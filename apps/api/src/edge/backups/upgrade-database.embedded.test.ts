import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../platform/config/config.ts";
import { floorBytes } from "../../platform/database/free-space.ts";
import { openEmbedded } from "../../platform/database/open-embedded.ts";
import { appliedMigrations } from "../../platform/migrations/migrations.ts";
import { emptyEnvironment, storeFormat1 } from "../../testing/format-1/store.ts";
import { upgradeFaults } from "../../testing/format-1/upgrade-faults.ts";
import { leaveFree } from "../../testing/leave-free.ts";
import { upgradeDatabase } from "./upgrade-database.ts";

test("an upgrade does not begin without room, stops before the disk is full, and carries on another day", async () => {
  const env = await emptyEnvironment();
  await storeFormat1(env);
  const connection = await openEmbedded(env.DATA_DIR);
  onTestFinished(() => connection.close().then(() => rmSync(env.DATA_DIR, { recursive: true })));
  const upgradeOn = (date) => upgradeDatabase(connection, readConfig(env), () => new Date(date));
  const backups = join(env.DATA_DIR, "backups");
  let free = floorBytes + 2 ** 20;
  leaveFree(() => free);

  await expect(upgradeOn("2027-01-11")).rejects.toThrow("Nothing was changed");
  expect([await appliedMigrations(connection.db), existsSync(backups)]).toEqual([1, false]);

  free = 2 ** 40;
  vi.spyOn(connection.embedded, "hasRoom").mockResolvedValueOnce(false);
  await expect(upgradeOn("2027-01-12")).rejects.toThrow("it carries on from here");
  await upgradeOn("2027-01-13");

  expect(readdirSync(backups)).toEqual(["hamper-2027-01-12-before-upgrade-1.ndjson.gz"]);
  expect(await upgradeFaults(connection.db)).toEqual([]);
});
