import { statfs } from "node:fs/promises";

/** The embedded database stops writing below this. It is room for several 16 MB segments of its log. */
export const floorBytes = 128 * 2 ** 20;

/** What the disk that holds a directory can still take. */
export async function freeBytes(directory: string): Promise<number> {
  const { bavail, bsize } = await statfs(directory);
  return bavail * bsize;
}
