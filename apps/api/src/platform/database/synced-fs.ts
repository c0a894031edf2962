import { fstatSync, fsyncSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { foldersSync } from "../disk/sync-path.ts";

type Init = NodeFS["init"];
type StreamOperations = { fsync?: (stream: { nfd: number }) => number };

/** Emscripten's number for EIO. */
const inputOutputError = 29;

/** `-F` turns syncing off, and PGlite's `fdatasync`, the usual method, does nothing. */
export const syncedStartParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
];

/**
 * PGlite's files, with the `fsync` that they lack. It reaches into Emscripten's file system, which is why PGlite
 * is pinned and `durability.embedded.test.ts` watches what it writes and syncs.
 */
export class SyncedFS extends NodeFS {
  override async init(...given: Parameters<Init>): ReturnType<Init> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const operations: StreamOperations = Reflect.get(NODEFS, "stream_ops");
      operations.fsync = ({ nfd }) => sync(nfd);
    });
    return { emscriptenOpts };
  }
}

function sync(descriptor: number): number {
  try {
    if (foldersSync || fstatSync(descriptor).isFile()) fsyncSync(descriptor);
    return 0;
  } catch {
    return inputOutputError;
  }
}
