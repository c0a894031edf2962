import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../platform/config/config.ts";
import { openPostgres } from "../../platform/database/open-postgres.ts";
import { liveChannel } from "../../platform/live/announce.ts";
import { appliedMigrations } from "../../platform/migrations/migrations.ts";
import { hamper, startServer } from "../../testing/command.ts";
import { backupFile, facts } from "../../testing/format-1/fixture.ts";
import { moreOrders } from "../../testing/format-1/more-orders.ts";
import { emptyEnvironment, storeFormat1 } from "../../testing/format-1/store.ts";
import { upgradeFaults } from "../../testing/format-1/upgrade-faults.ts";
import { upgradeDatabase } from "./upgrade-database.ts";

async function format1(more) {
  const env = await emptyEnvironment();
  await storeFormat1(env, more);
  const connection = await openPostgres(env.DATABASE_URL);
  onTestFinished(() => connection.close().then(() => rmSync(env.DATA_DIR, { recursive: true })));
  return { env: { ...env, DAILY_BACKUP: "false" }, connection };
}

test("of two servers that start at once, one upgrades, and both then serve", async () => {
  // These servers work their jobs, and must have nobody to call.
  const unplugged = "delete from pgboss.job; truncate stripe_accounts, webhooks cascade";
  const { env, connection } = await format1(`${moreOrders(6000)}; ${unplugged}`);
  const start = async () => {
    const server = await startServer({ ...env, PUBLIC_URL: undefined });
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  };

  const servers = await Promise.all([start(), start()]);

  for (const { origin } of servers) {
    const answer = await fetch(`${origin}/api/orders/${facts.orders.discounted}`, {
      headers: facts.callers.key,
    });
    expect((await answer.json()).data.total_amount).toBe(118.37);
  }
  expect(servers.filter(({ output }) => output().includes("Upgrading orders"))).toHaveLength(1);
  expect(await upgradeFaults(connection.db)).toEqual([]);
});

test.each([
  ["already holds orders", ""],
  ["has people or API keys", "set search_path = public; truncate orders cascade"],
])("a restore that is refused because the database %s does not upgrade it", async (reason, more) => {
  const { env, connection } = await format1(more);

  const { stderr } = await hamper(env, "restore", backupFile);

  expect(stderr).toContain(reason);
  expect(await appliedMigrations(connection.db)).toBe(1);
});

test("an upgrade waits for a server of the earlier release to stop", async () => {
  const { env, connection } = await format1();
  const earlier = await openPostgres(env.DATABASE_URL);
  await earlier.listen(liveChannel, () => {});
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());

  const upgraded = upgradeDatabase(connection, readConfig(env), () => new Date(facts.at));
  await expect.poll(() => said.mock.calls.join(), { timeout: 100_000 }).toContain("earlier release");
  expect(await appliedMigrations(connection.db)).toBe(1);
  await earlier.close();
  await upgraded;

  expect(await upgradeFaults(connection.db)).toEqual([]);
});

test("an upgrade whose backup cannot be written waits for the host to say that they have their own", async () => {
  const { env, connection } = await format1();
  const DATA_DIR = join(env.DATA_DIR, "a file");
  writeFileSync(DATA_DIR, "");
  const upgrade = (DAILY_BACKUP) =>
    upgradeDatabase(connection, readConfig({ ...env, DATA_DIR, DAILY_BACKUP }), () => new Date(facts.at));

  await expect(upgrade("true")).rejects.toThrow(/ENOTDIR.*set DAILY_BACKUP=false/);
  expect(await appliedMigrations(connection.db)).toBe(1);

  await upgrade("false");
  expect(await upgradeFaults(connection.db)).toEqual([]);
});
