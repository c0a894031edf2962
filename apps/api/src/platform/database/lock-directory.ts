import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { check, lock } from "proper-lockfile";

export class DirectoryInUse extends Error {}

type Unlock = () => Promise<void>;

/** A killed process leaves its lock behind. It goes stale within the time that we keep trying. */
const staleMs = 5000;
const beatMs = 1000;
const retryMs = 250;

/** PGlite takes no lock of its own, and two processes on one directory silently lose rows. */
export async function lockDirectory(directory: string, waitMs = staleMs + 1500): Promise<Unlock> {
  for (let waitedMs = 0; ; waitedMs += retryMs) {
    const unlock = await tryLock(directory);
    if (unlock) return unlock;
    if (waitedMs >= waitMs)
      throw new DirectoryInUse(`A running Hamper is using the embedded database in ${directory}.`);
    await setTimeout(retryMs);
  }
}

/** The holder renews its lock from the event loop, which a long query blocks, so only its heartbeat says if it lives. */
async function tryLock(directory: string): Promise<Unlock | undefined> {
  const heartbeat = join(directory, "heartbeat");
  const holderLives = await check(directory, { lockfilePath: heartbeat, stale: staleMs });
  const unlock = await lock(directory, {
    lockfilePath: join(directory, "lock"),
    stale: holderLives ? Number.POSITIVE_INFINITY : staleMs,
    update: beatMs,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
  });
  if (!unlock) return undefined;

  const heart = await startHeart(heartbeat);
  return () => heart.terminate().then(() => unlock());
}

/** Touches a file every second, from a thread that no query blocks and that ends with the process. */
async function startHeart(file: string): Promise<Worker> {
  await writeFile(file, "");
  const beat = `setInterval(() => require("node:fs").utimesSync(${JSON.stringify(file)}, new Date(), new Date()), ${beatMs})`;
  const heart = new Worker(beat, { eval: true, execArgv: [] });
  heart.unref();
  return heart;
}
