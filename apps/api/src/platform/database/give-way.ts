import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers";
import { setTimeout } from "node:timers/promises";

/** Work may keep the thread this long before it lets others in. */
const turnMs = 8;
/** On a server that is never quiet, long work still moves on. */
const longestPauseMs = 50;
/** A nap in which the thread was busy for less than this was a quiet one. */
const quietMs = 0.5;

let busySince: number | undefined;
let isAlone = false;

/**
 * PGlite answers without ever returning to the event loop, so a loop of statements would shut out every request.
 * This costs nothing, unless the thread has been busy for a turn without once looking for new requests. It then
 * waits until those are answered. One round of the event loop would not do: a request takes several, to be
 * accepted, read, worked on and compressed.
 */
export async function giveWay(): Promise<void> {
  if (isAlone) return;
  if (busySince !== undefined && performance.now() - busySince >= turnMs) {
    busySince = undefined;
    await untilQuiet();
  }
  if (busySince !== undefined) return;
  busySince = performance.now();
  setImmediate(() => {
    busySince = undefined;
  });
}

/** For long work before the server listens, when there is no request to wait for. */
export async function withoutGivingWay(work: () => Promise<void>): Promise<void> {
  isAlone = true;
  await work().finally(() => {
    isAlone = false;
  });
}

async function untilQuiet(): Promise<void> {
  const deadline = performance.now() + longestPauseMs;
  while (performance.now() < deadline) {
    const before = performance.eventLoopUtilization();
    await setTimeout(1);
    if (performance.eventLoopUtilization(before).active < quietMs) return;
  }
}
