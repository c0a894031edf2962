import fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadAppSecret } from "../../platform/secrets/app-secret.ts";
import { newDataDir } from "../../testing/command.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { dailyBackup } from "./daily-backup.ts";

/** Tells what a power cut would leave: a file whose bytes were synced, in folders that were synced with its name. */
async function watchSyncs() {
  const handle = await open(import.meta.filename);
  const FileHandle = Object.getPrototypeOf(handle);
  await handle.close();
  const [{ sync }, { fsync }] = [FileHandle, fs];
  const contents = ({ ino, size }) => `${ino} ${size}`;
  const synced = new Set();
  function note(descriptor) {
    const [path, stats] = [fs.readlinkSync(`/proc/self/fd/${descriptor}`), fs.fstatSync(descriptor)];
    if (stats.isFile()) synced.add(contents(stats));
    else for (const name of fs.readdirSync(path)) synced.add(join(path, name));
  }
  vi.spyOn(FileHandle, "sync").mockImplementation(function () {
    note(this.fd);
    return sync.call(this);
  });
  vi.spyOn(fs, "fsync").mockImplementation((descriptor, done) => {
    note(descriptor);
    fsync(descriptor, done);
  });
  onTestFinished(() => vi.restoreAllMocks());
  return (path) => {
    const stats = fs.statSync(path);
    return synced.has(path) && (stats.isDirectory() || synced.has(contents(stats)));
  };
}

test.runIf(process.platform === "linux")("the secret, a backup and its copy are forced to disk", async () => {
  const env = { DATA_DIR: newDataDir(), BACKUP_COPY_TO: join(newDataDir(), "copies") };
  const { installation } = await createLaundry({ env });
  const survives = await watchSyncs();

  await loadAppSecret(env.DATA_DIR);
  await dailyBackup.run(installation);

  const within = (folder) => fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const written = [...within(env.DATA_DIR), env.BACKUP_COPY_TO, ...within(env.BACKUP_COPY_TO)];
  expect(written).toHaveLength(6);
  expect(written.filter((path) => !survives(path))).toEqual([]);
});
