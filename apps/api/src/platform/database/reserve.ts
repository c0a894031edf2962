import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { reserveFile } from "../disk/data-directory.ts";
import { floorBytes, freeBytes } from "./free-space.ts";

/** Starting, stopping and each checkpoint write a few small files, and PostgreSQL gives up if it cannot. */
const leastBytes = 2 ** 20;
const reserveBytes = 8 * leastBytes;

/** Holds a little of the disk while there is plenty, and lets it go when there is none. Says if a checkpoint has room. */
export async function makeRoomForCheckpoint(dataDir: string): Promise<boolean> {
  const file = reserveFile(dataDir);
  const free = await freeBytes(dataDir);
  if (free < leastBytes) await rm(file, { force: true });
  // Zeros would take no room on a disk that compresses.
  if (free >= floorBytes && !existsSync(file))
    await writeFile(file, randomBytes(reserveBytes), { mode: 0o600 });
  return (await freeBytes(dataDir)) >= leastBytes;
}
