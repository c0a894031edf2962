import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../config.ts";
import { openInstallation } from "../installation.ts";
import { newDataDir } from "../testing/command.ts";
import { createLaundry } from "../testing/laundry.ts";
import { startPostgres } from "../testing/postgres-server.ts";

test("a PostgreSQL that does not force commits to disk is a risk until it does", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const on = await openInstallation(
    readConfig({ DATABASE_URL: postgres.url, DATA_DIR: newDataDir(), APP_SECRET: "a secret for tests" }),
  );
  onTestFinished(on.close);
  const { owner } = await createLaundry({ on });
  const isRisk = async () => (await owner.get("/api/system-status")).data.risks.includes("no_fsync");
  const set = async (settings) => {
    for (const setting of settings) await on.db.execute(`alter system set ${setting}`);
    await on.db.execute("select pg_reload_conf()");
  };

  await set(["fsync = on", "synchronous_commit = on"]);
  await expect.poll(isRisk, { timeout: 30_000 }).toBe(false);
  await set(["fsync = off"]);
  await expect.poll(isRisk, { timeout: 30_000 }).toBe(true);
});
