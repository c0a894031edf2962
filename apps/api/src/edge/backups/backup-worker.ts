import { workerData } from "node:worker_threads";
import { drizzle } from "drizzle-orm/pglite";
import { startPglite } from "../../platform/database/start-pglite.ts";
import type { BackupTask } from "./back-up.ts";
import { writeBackup } from "./write-backup.ts";

async function backUpCopy({ copy, madeAt, file, partnerId }: BackupTask): Promise<void> {
  const client = await startPglite({ dataDir: copy });
  await writeBackup({ db: drizzle({ client }), now: () => madeAt }, file, partnerId).finally(() =>
    client.close(),
  );
}

// A failure ends the thread, and is thrown where it was started.
void backUpCopy(workerData);
