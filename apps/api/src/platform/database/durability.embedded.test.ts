import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "../../testing/command.ts";
import { laundryOnDisk } from "../../testing/on-disk.ts";

/** Follows the bytes of the write-ahead log: `synced` has only what a power cut would leave. */
function watchLog() {
  const { openSync, writeSync, fsyncSync } = fs;
  const unsynced = new Map();
  const log = { synced: "" };
  Object.assign(fs, {
    openSync(path, ...rest) {
      const descriptor = openSync(path, ...rest);
      if (/pg_wal.[\dA-F]{24}$/.test(path)) unsynced.set(descriptor, "");
      else unsynced.delete(descriptor);
      return descriptor;
    },
    writeSync(descriptor, bytes, offset, length, ...rest) {
      if (unsynced.has(descriptor)) {
        const written = Buffer.from(bytes.buffer, bytes.byteOffset + offset, length).toString("latin1");
        unsynced.set(descriptor, unsynced.get(descriptor) + written);
      }
      return writeSync(descriptor, bytes, offset, length, ...rest);
    },
    fsyncSync(descriptor) {
      fsyncSync(descriptor);
      if (!unsynced.has(descriptor)) return;
      log.synced += unsynced.get(descriptor);
      unsynced.set(descriptor, "");
    },
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    Object.assign(fs, { openSync, writeSync, fsyncSync });
    syncBuiltinESMExports();
  });
  return { log, waiting: () => [...unsynced.values()].join("") };
}

test("each booking is in the log, and the log on disk, before it is acknowledged", async () => {
  const { log, waiting } = watchLog();
  const laundry = await laundryOnDisk();

  for (const firstName of ["Aisha", "Bilal", "Carmen", "Dinesh", "Eman"]) {
    log.synced = "";
    await laundry.book({ customerDetails: { firstName } }, laundry.integrator);

    expect(log.synced).toContain(firstName);
    expect(waiting()).toBe("");
  }
});

test.runIf(process.platform === "linux")(
  "a disk that refuses the log ends the server with the cause, and what it acknowledged is there after",
  async () => {
    const env = { DATA_DIR: newDataDir() };
    const key = (await hamper(env, "key", "create")).stdout.trim();
    const first = await startServer(env);
    onTestFinished(() => first.stop("SIGKILL"));
    const { data: order } = await callerOf(first, key)("POST", "/api/orders", booking());

    execFileSync("prlimit", ["--pid", `${first.pid}`, "--fsize=1"]);
    // The disk may stop a job's write first. A request that is refused leaves the server running.
    const book = () => callerOf(first, key)("POST", "/api/orders", booking());
    await expect(book().then(book).then(book)).rejects.toThrow("fetch failed");

    expect(await first.exited).toBe(1);
    expect(first.output()).toMatch(/The embedded database stopped: could not write to log file/);
    const second = await startServer(env);
    onTestFinished(() => second.stop("SIGKILL"));
    expect((await callerOf(second, key)("GET", "/api/orders")).data).toMatchObject([{ id: order.id }]);
  },
);
