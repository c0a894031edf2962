import { readConfig } from "../config.ts";
import { DirectoryInUse } from "../database/lock-directory.ts";
import { type Installation, openInstallation } from "../installation.ts";

/** Runs one task and closes the database. `instead` says what to do while a server holds the embedded one. */
export async function withInstallation(
  instead: string,
  task: (installation: Installation) => Promise<void>,
): Promise<void> {
  const installation = await openInstallation(readConfig(process.env)).catch((error: Error) => {
    throw error instanceof DirectoryInUse ? new Error(`${error.message} ${instead}`) : error;
  });
  try {
    await task(installation);
  } finally {
    await installation.close();
  }
}
