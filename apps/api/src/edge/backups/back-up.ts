import { once } from "node:events";
import type { Installation } from "../../platform/installation/installation.ts";
import { startThread } from "../../platform/threads/start-thread.ts";
import { writeBackup } from "./write-backup.ts";

export type BackupTask = { copy: string; madeAt: Date; file: string; partnerId: string | undefined };

/**
 * Writes a backup beside a running server. The embedded database does one thing at a time, so a thread reads a copy
 * of it. With no room for the copy, requests wait instead: a filling disk is no time to go without a backup.
 */
export async function backUp(installation: Installation, file: string, partnerId?: string): Promise<void> {
  const { embedded, now } = installation;
  if (!embedded || !(await embedded.hasRoomForCopy())) {
    await writeBackup(installation, file, partnerId);
    return;
  }
  await embedded.withCopy(async (copy) => {
    const task: BackupTask = { copy, madeAt: now(), file, partnerId };
    const [exitCode] = await once(startThread("backup-worker", import.meta.url, task), "exit");
    if (exitCode !== 0) throw new Error("The copy of the database stopped before its backup was written");
  });
}
