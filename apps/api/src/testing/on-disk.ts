import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { openInstallation } from "../open-installation.ts";
import { readConfig } from "../platform/config/config.ts";
import { newDataDir } from "./command.ts";
import { createLaundry } from "./laundry.ts";

/** A laundry in an embedded database on disk, as a host has it. `close` is for tests that open the directory again. */
export async function laundryOnDisk() {
  const env = { DATA_DIR: newDataDir() };
  const opened = await openInstallation(readConfig(env));
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= opened.close());
  onTestFinished(() => close().then(() => rmSync(env.DATA_DIR, { recursive: true })));
  return { ...(await createLaundry({ on: opened, env })), env, close };
}
