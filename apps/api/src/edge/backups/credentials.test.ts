import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { newDataDir } from "../../testing/command.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { oneOfEverything } from "../../testing/one-of-everything.ts";
import { webhooks } from "../webhooks/tables.ts";
import { restoreBackup } from "./restore-backup.ts";
import { credentialTables, storedTables } from "./stored-tables.ts";
import { writeBackup } from "./write-backup.ts";

test("credentials sealed under another secret stop a restore, unless they are left out", async () => {
  const [source, target] = [await freshInstallation(), await freshInstallation()];
  onTestFinished(() => Promise.all([source.close(), target.close()]));
  await oneOfEverything(await createLaundry({ on: source }));
  const file = join(newDataDir(), "backup.gz");
  await writeBackup(source, file);
  const elsewhere = { ...target, secret: "another installation's secret" };

  await expect(restoreBackup(elsewhere, file)).rejects.toThrow(
    "Set APP_SECRET to the old installation's value",
  );

  expect(await restoreBackup(elsewhere, file, { withoutCredentials: true })).toBe(2);
  expect(await target.db.$count(webhooks)).toBe(0);
});

test("leaving credentials out loses no order, invoice or payment", () => {
  const leftOut = credentialTables(storedTables(allMigrations().length));

  expect([...leftOut].sort()).toEqual(["cards", "stripe_accounts", "webhook_deliveries", "webhooks"]);
});
