import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";

/** Windows cannot sync a folder, and has no need to. */
export const foldersSync = process.platform !== "win32";

export async function syncFile(file: string): Promise<void> {
  await sync(file, "r+");
}

/** A file's name is in its folder, so a new file survives a power cut only once its folder is on disk too. */
export async function syncFolder(folder: string): Promise<void> {
  if (foldersSync) await sync(folder, "r");
}

export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(dirname(to));
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
