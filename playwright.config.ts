import { defineConfig } from "@playwright/test";
import { postgresPrograms } from "./apps/api/src/testing/postgres-server.ts";
import { launchOptions } from "./e2e/support/chromium.ts";

// PostgreSQL is quicker. The tests that start the command itself use the embedded database.
if (postgresPrograms) process.env.TEST_ON_POSTGRES = "true";

export default defineConfig({
  globalSetup: postgresPrograms && "./apps/api/src/testing/global-postgres.ts",
  testDir: "e2e",
  testMatch: "**/*.test.ts",
  workers: 3,
  projects: [
    { name: "demo", testDir: "e2e/demo", workers: 1 },
    { name: "laundry", testIgnore: "e2e/demo/**" },
  ],
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    // Not Dubai's, so that a screen which leans on the device's zone fails.
    timezoneId: "Europe/London",
    // Every frame of an animation is drawn by the processor.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
