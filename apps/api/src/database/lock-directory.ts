import { join } from "node:path";
import { lock } from "proper-lockfile";

export class DirectoryInUse extends Error {}

/** PGlite takes no lock of its own, and two processes on one directory silently lose rows. */
export async function lockDirectory(directory: string): Promise<() => Promise<void>> {
  try {
    return await lock(directory, {
      lockfilePath: join(directory, "lock"),
      // A killed process leaves its lock behind. It goes stale within the time that we keep trying.
      stale: 5000,
      update: 1000,
      retries: { retries: 26, factor: 1, minTimeout: 250 },
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    throw new DirectoryInUse(`A running Hamper is using the embedded database in ${directory}.`);
  }
}
