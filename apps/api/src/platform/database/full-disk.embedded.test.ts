import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { dailyBackup } from "../../edge/backups/daily-backup.ts";
import { checkBackup } from "../../edge/backups/read-backup.ts";
import { newDataDir } from "../../testing/command.ts";
import { leaveFree } from "../../testing/leave-free.ts";
import { laundryOnDisk } from "../../testing/on-disk.ts";
import { floorBytes } from "./free-space.ts";
import { openEmbedded } from "./open-embedded.ts";

test("with no room for a copy of the database the day's backup is still made, and an owner can always download", async () => {
  const { app, owner, book, installation, env } = await laundryOnDisk();
  await book();
  let free = 10 * 2 ** 20;
  leaveFree(() => free);
  const withCopy = vi.spyOn(installation.embedded, "withCopy");

  const { statusCode, rawPayload } = await app.inject({ url: "/api/backup", headers: owner.headers });
  expect(statusCode).toBe(200);
  const downloaded = join(newDataDir(), "download.gz");
  writeFileSync(downloaded, rawPayload);
  expect(await checkBackup(downloaded)).toMatchObject({ orders: 1 });
  await expect(dailyBackup.run(installation)).rejects.toMatchObject({ code: "ENOSPC" });

  free = floorBytes + 2 ** 20;
  await dailyBackup.run(installation);
  expect(readdirSync(join(env.DATA_DIR, "backups"))).toEqual(["hamper-2027-01-11.ndjson.gz"]);
  expect(withCopy).not.toHaveBeenCalled();
});

test("a disk with nothing left gets the reserve, so as to start, and no checkpoint once that has gone too", async () => {
  const dataDir = newDataDir();
  const reserve = join(dataDir, "reserve");
  await (await openEmbedded(dataDir)).close();
  expect(statSync(reserve).size).toBe(8 * 2 ** 20);
  let free = 0;
  const statfs = leaveFree(() => free);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());

  const { db, close } = await openEmbedded(dataDir);
  onTestFinished(close);
  const lastCheckpoint = async () =>
    (await db.execute("select checkpoint_lsn from pg_control_checkpoint()")).rows;
  expect(existsSync(reserve)).toBe(false);
  const before = await lastCheckpoint();

  const asked = statfs.mock.settledResults.length;
  vi.advanceTimersByTime(5 * 60_000);
  await vi.waitUntil(() => statfs.mock.settledResults.length >= asked + 2, { timeout: 60_000 });
  expect(await lastCheckpoint()).toEqual(before);

  free = 2 * floorBytes;
  vi.advanceTimersByTime(5 * 60_000);
  await expect.poll(lastCheckpoint, { timeout: 60_000 }).not.toEqual(before);
  expect(existsSync(reserve)).toBe(true);
});
