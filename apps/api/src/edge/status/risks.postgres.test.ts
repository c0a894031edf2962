import { expect, onTestFinished, test } from "vitest";
import { openInstallation } from "../../open-installation.ts";
import { readConfig } from "../../platform/config/config.ts";
import { newDataDir } from "../../testing/command.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { startPostgres } from "../../testing/postgres-server.ts";

test.each([
  ["fsync on", { durable: true }, false],
  ["fsync off", { durable: false }, true],
  ["synchronous_commit off", { durable: true, settings: "-c synchronous_commit=off" }, true],
])("whether a PostgreSQL with %s is a risk", async (_, options, isRisk) => {
  const postgres = await startPostgres(options);
  onTestFinished(postgres.remove);
  const on = await openInstallation(
    readConfig({ DATABASE_URL: postgres.url, DATA_DIR: newDataDir(), APP_SECRET: "a secret for tests" }),
  );
  onTestFinished(on.close);
  const { owner } = await createLaundry({ on });

  const { data } = await owner.get("/api/system-status");

  expect(data.risks.includes("no_fsync")).toBe(isRisk);
});
