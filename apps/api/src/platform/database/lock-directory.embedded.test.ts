import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { newDataDir } from "../../testing/command.ts";
import { DirectoryInUse, lockDirectory } from "./lock-directory.ts";

test("a holder whose timers a long query has stopped keeps its lock", async () => {
  const directory = newDataDir();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(await lockDirectory(directory).finally(vi.useRealTimers));

  for (const name of ["lock", "heartbeat"]) utimesSync(join(directory, name), 0, 0);
  await vi.waitUntil(() => statSync(join(directory, "heartbeat")).mtimeMs > 0, { timeout: 60_000 });

  await expect(lockDirectory(directory, 0)).rejects.toThrow(DirectoryInUse);
});
