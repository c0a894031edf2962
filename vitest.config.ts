import { defineConfig } from "vitest/config";
import { postgresPrograms } from "./apps/api/src/testing/postgres-server.ts";
import { leaveOut } from "./scripts/leave-out.js";

// Long enough for a busy machine: a limit only ends a hang, and never judges speed.
const hangMs = 180_000;

const common = {
  // Each test makes a laundry of its own, so the tests in one worker can share a database.
  isolate: false,
  testTimeout: hangMs,
  hookTimeout: hangMs,
  // Every laundry builds an app, and with the usual room a tenth of the run is garbage collection.
  execArgv: ["--max-semi-space-size=128"],
  // Already plain JavaScript, and large.
  server: { deps: { external: [/packages\/messages\/compiled/] } },
};

const frontEnds = {
  ...common,
  name: "front-ends",
  include: ["apps/{partner,widget}/src/**/*.test.ts"],
  // They replace `fetch` and other globals.
  isolate: true,
  expect: { poll: { timeout: hangMs } },
};

const onPostgres = {
  ...common,
  name: "api-postgres",
  include: ["apps/api/src/**/*.test.ts"],
  exclude: ["**/*.embedded.test.ts"],
  setupFiles: "apps/api/src/testing/after-each-file.ts",
  env: { TEST_ON_POSTGRES: "true" },
  globalSetup: "apps/api/src/testing/global-postgres.ts",
};
const onEmbedded = {
  ...common,
  name: "api",
  include: onPostgres.include,
  setupFiles: onPostgres.setupFiles,
  exclude: ["**/*.postgres.test.ts"],
};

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
          ...common,
          name: "packages",
          include: ["packages/*/{src,test}/**/*.test.ts"],
        },
      },
      { test: { ...common, name: "repository", include: ["scripts/*.test.ts"] } },
      { test: frontEnds },
      { test: onEmbedded },
      ...(postgresPrograms ? [{ test: onPostgres }] : []),
    ],
    // A worker takes a quarter of a minute to load the server and open a database.
    maxWorkers: 2,
  },
});
