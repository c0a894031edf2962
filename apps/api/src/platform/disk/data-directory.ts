import type { Dirent } from "node:fs";
import { chmod, mkdir, readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { syncFile, syncFolder } from "./sync-path.ts";

export const databaseFolder = (dataDir: string): string => join(dataDir, "database");
export const backupsFolder = (dataDir: string): string => join(dataDir, "backups");
export const secretFile = (dataDir: string): string => join(dataDir, "app-secret");
export const reserveFile = (dataDir: string): string => join(dataDir, "reserve");

const ours = /^(database(\.copy|\.new|\.damaged-.*)?|backups|demo|app-secret|lock|heartbeat|reserve)$/;

/** Closes whatever we keep in `DATA_DIR` to the machine's other users. One that holds other things too, such as a home folder, stays as it is itself. */
export async function makeDataDirPrivate(dataDir: string): Promise<void> {
  const entries = await entriesOf(dataDir);
  const own = entries.filter(({ name }) => ours.test(name));
  const backups = await entriesOf(backupsFolder(dataDir));
  for (const entry of [...own, ...backups])
    await narrow(join(entry.parentPath, entry.name), entry.isFile() ? 0o600 : 0o700);
  if (entries.every((entry) => own.includes(entry) || entry.name === "lost+found"))
    await narrow(dataDir, 0o700);
}

export async function makePrivateFolder(folder: string): Promise<void> {
  const firstMade = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!firstMade) return;
  for (let made = resolve(folder); made.length >= resolve(firstMade).length; made = dirname(made))
    await syncFolder(dirname(made));
}

/** Forces a whole folder to disk, and closes it to other users. Neither `initdb` nor an unsynced run did. */
export async function secureFolder(folder: string): Promise<void> {
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await secureFolder(path);
    else if (entry.isFile()) await Promise.all([narrow(path, 0o600), syncFile(path)]);
  }
  await narrow(folder, 0o700);
  await syncFolder(folder);
}

/** A folder that is not there holds nothing. */
export function entriesOf(folder: string): Promise<Dirent[]> {
  return readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw error;
  });
}

/** A volume can belong to someone else, or have no modes at all. */
async function narrow(path: string, mode: number): Promise<void> {
  await chmod(path, mode).catch((error: NodeJS.ErrnoException) => {
    if (!["EPERM", "ENOENT", "EROFS", "ENOTSUP"].includes(error.code ?? "")) throw error;
  });
}
