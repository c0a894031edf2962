import { test as base } from "@playwright/test";
import { newDataDir, startServer } from "../../apps/api/src/testing/command.ts";

export const test = base.extend({
  /** The built command's demo. Making one is slow, so the tests in `e2e/demo` share it. */
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const demo = await startServer({ DATA_DIR: newDataDir() }, ["demo"]);
      await use(demo);
      await demo.stop();
    },
    { scope: "worker", timeout: 600_000 },
  ],
});
