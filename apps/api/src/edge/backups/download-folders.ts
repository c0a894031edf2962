import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { entriesOf } from "../../platform/disk/data-directory.ts";

/** Its name says which process it belongs to, because the machine's servers share one temporary folder. */
export function newDownloadFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), `hamper-download-${process.pid}-`));
}

/** Removes the customers' details that a killed server left. It is for a server that has not yet begun to listen. */
export async function removeAbandonedDownloads(): Promise<void> {
  for (const { name } of await entriesOf(tmpdir()).catch(() => [])) {
    const pid = Number(/^hamper-download-(\d+)-/.exec(name)?.[1]);
    // In a container, each server has the id of the one before it.
    if (pid && (pid === process.pid || !isRunning(pid)))
      await rm(join(tmpdir(), name), { recursive: true, force: true }).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
