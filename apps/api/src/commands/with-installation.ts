import { openInstallation } from "../open-installation.ts";
import { readConfig } from "../platform/config/config.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { explainFailure } from "./find-database.ts";

/** Runs one task and closes the database. `instead` says what to do while a server holds the embedded one. */
export async function withInstallation(
  instead: string,
  task: (installation: Installation) => Promise<void>,
): Promise<void> {
  const config = readConfig(process.env);
  const installation = await openInstallation(config).catch(explainFailure(config, instead));
  await task(installation).finally(installation.close);
}
