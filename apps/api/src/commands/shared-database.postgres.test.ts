import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openInstallation } from "../open-installation.ts";
import { readConfig } from "../platform/config/config.ts";
import { hamper, newDataDir, startServer } from "../testing/command.ts";
import { createLaundry } from "../testing/laundry.ts";
import { oneOfEverything } from "../testing/one-of-everything.ts";
import { createDatabase } from "../testing/postgres-server.ts";

const newHost = async () => ({
  DATA_DIR: newDataDir(),
  DATABASE_URL: await createDatabase(process.env.TEST_POSTGRES_URL),
});

/** With two real orders, and a webhook whose secret is sealed. */
async function hostInUse() {
  const env = await newHost();
  const installation = await openInstallation(readConfig(env));
  await oneOfEverything(await createLaundry({ on: installation }));
  await installation.close();
  return env;
}

async function serving(env) {
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("a server started elsewhere without the secret stops, until the host accepts the new one", async () => {
  const home = await hostInUse();
  await (await serving(home)).stop();
  const elsewhere = { ...home, DATA_DIR: newDataDir() };

  const refused = await hamper(elsewhere, "serve");
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr).toMatch(/is not the one that encrypted.*\nSet APP_SECRET.*\n.*hamper secret accept/);

  expect((await hamper(elsewhere, "secret", "accept")).stdout).toContain("enter the Stripe keys again");
  expect(await (await serving(elsewhere)).stop()).toBe(0);
  // The old secret has turned up, and still opens everything.
  expect((await serving(home)).output()).toContain("Hamper is running");
});

test("an empty secret is refused", async () => {
  const env = await newHost();
  writeFileSync(join(env.DATA_DIR, "app-secret"), "");

  expect(await hamper(env, "serve")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("app-secret is empty"),
  });
});

test("a backup needs a database but no secret, and a restore waits for the server to stop", async () => {
  const [source, target] = [await hostInUse(), await newHost()];
  const folder = newDataDir();
  const file = join(folder, "backup.gz");
  const cron = { DATA_DIR: join(folder, "data") };

  expect((await hamper({ ...target, ...cron }, "backup", file)).stderr).toContain(
    "There is no Hamper database in postgres://127.0.0.1",
  );
  expect((await hamper({ ...source, ...cron }, "backup", file)).stdout).toContain("Orders: 2.");
  expect(existsSync(cron.DATA_DIR)).toBe(false);

  const restore = (...flags) => hamper({ ...target, DATA_DIR: source.DATA_DIR }, "restore", file, ...flags);
  const server = await serving(target);
  expect(await restore()).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("A server is using this database"),
  });
  await server.stop();
  expect((await restore()).stdout).toContain("Orders: 2.");
  expect((await restore("--force")).stderr).toContain("already holds orders");
});
