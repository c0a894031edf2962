import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../open-installation.ts";
import { orders } from "../../orders/records/tables.ts";
import { readConfig } from "../../platform/config/config.ts";
import { migrate } from "../../platform/migrations/migrate.ts";
import { builtCommand, hamper } from "../../testing/command.ts";
import { facts } from "../../testing/format-1/fixture.ts";
import { moreOrders } from "../../testing/format-1/more-orders.ts";
import { emptyEnvironment, storeFormat1 } from "../../testing/format-1/store.ts";
import { upgradeFaults } from "../../testing/format-1/upgrade-faults.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { readBackup } from "./read-backup.ts";
import { restoreBackup } from "./restore-backup.ts";
import { writeBackup } from "./write-backup.ts";

async function format1With(count) {
  const env = await emptyEnvironment();
  onTestFinished(() => rmSync(env.DATA_DIR, { recursive: true }));
  await storeFormat1(env, moreOrders(count));
  return env;
}

/** Starts the command, kills it as it says these words, and returns all that it said. */
async function killedAt(env, words) {
  const command = spawn(process.execPath, ["--liftoff-only", builtCommand, "key", "create"], { env });
  onTestFinished(() => command.kill("SIGKILL"));
  const exited = once(command, "exit");
  const said = [];
  for await (const line of createInterface(command.stderr)) {
    said.push(line);
    if (words.test(line)) command.kill("SIGKILL");
  }
  await exited;
  return said.join("\n");
}

test("an upgrade that is killed carries on where it was, and keeps the backup that it made first", async () => {
  const env = await format1With(6000);
  const folder = join(env.DATA_DIR, "backups");
  const backups = () => readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

  const first = await killedAt(env, /^Upgrading orders/);
  const backedUp = backups();
  const second = await hamper(env, "key", "create");

  expect(first).toMatch(/Upgrading invoices: ([\d,]+) of \1 \(100%\)\nUpgrading orders: 0 of 6,000 \(0%\)/);
  expect(first).toMatch(/Backing up rows: ([\d,]+) of \1 \(100%\)/);
  expect(second.stderr).toMatch(/^Carrying on with the upgrade that was cut short…$/m);
  expect(second.stderr).not.toMatch(/Upgrading invoices|Backing up/);
  expect(second.stderr).toMatch(/The database is upgraded\.\n$/);
  expect(second).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^\S+\n$/) });
  expect(backups()).toEqual(backedUp);
  expect(backedUp).toHaveLength(1);
  const { db, close } = await connect(readConfig(env));
  onTestFinished(close);
  expect(await db.$count(orders)).toBe(6000);
  expect(await upgradeFaults(db)).toEqual([]);
});

test("a backup that is taken half-way through a table restores whole", async () => {
  const env = await format1With(4000);
  const file = join(env.DATA_DIR, "half-way.gz");
  const { db, close } = await connect(readConfig(env));
  onTestFinished(close);
  const afterBatch = async (table, share) => {
    if (table === "orders" && share < 1) throw new Error("Cut short");
  };
  await expect(migrate(db, { afterBatch })).rejects.toThrow("Cut short");
  await writeBackup({ db, now: () => new Date() }, file);
  const billed = new Set();
  for await (const { table, row } of (await readBackup(file)).entries)
    if (table === "orders") billed.add(row.lines !== null);
  const target = await freshInstallation();
  onTestFinished(target.close);

  expect(await restoreBackup({ ...target, secret: facts.env.APP_SECRET }, file)).toBe(4000);

  expect(billed).toEqual(new Set([true, false]));
  expect(await upgradeFaults(target.db)).toEqual([]);
});
