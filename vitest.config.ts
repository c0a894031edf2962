import { defineConfig } from "vitest/config";
import { postgresPrograms } from "./apps/api/src/testing/postgres-server.ts";
import { leaveOut } from "./scripts/leave-out.js";

// Long enough for a busy machine: a limit only ends a hang, and never judges speed.
const hangMs = 180_000;

// Each test makes a laundry of its own, so the tests in one worker can share a database.
const api = { isolate: false, testTimeout: hangMs, hookTimeout: hangMs };

const onPostgres = {
  ...api,
  name: "api-postgres",
  include: ["apps/api/src/**/*.test.ts"],
  exclude: ["**/*.embedded.test.ts"],
  env: { TEST_ON_POSTGRES: "true" },
  globalSetup: "apps/api/src/testing/global-postgres.ts",
};
const onEmbedded = { ...api, name: "api", include: onPostgres.include, exclude: ["**/*.postgres.test.ts"] };

if (!postgresPrograms) {
  leaveOut(
    "the API suite on PostgreSQL",
    "Install PostgreSQL 15+, or set POSTGRES_BIN to the folder of initdb.",
  );
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "packages",
          isolate: false,
          testTimeout: hangMs,
          include: ["packages/*/{src,test}/**/*.test.ts"],
        },
      },
      { test: onEmbedded },
      ...(postgresPrograms ? [{ test: onPostgres }] : []),
    ],
    // One more than a small machine has cores, since tests also wait on their servers.
    maxWorkers: 3,
  },
});
