import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addDays } from "@hamper/domain/time/dubai-time";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../platform/config/config.ts";
import { dataOf } from "../../testing/client.ts";
import { newDataDir } from "../../testing/command.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { startS3 } from "../../testing/s3.ts";
import { bucketStore } from "./copy-stores.ts";
import { dailyBackup } from "./daily-backup.ts";
import { checkBackup } from "./read-backup.ts";

const source = await freshInstallation();
afterAll(() => source.close());
await (await createLaundry({ on: source })).book();

async function host(env, on = source) {
  const laundry = await createLaundry({ on, env: { DATA_DIR: newDataDir(), ...env } });
  const folder = join(laundry.installation.config.dataDir, "backups");
  return {
    ...{ laundry, folder },
    backUpOn(date) {
      laundry.clock.set(`${date} 09:00`);
      return dailyBackup.run(laundry.installation);
    },
    statusOf: async (name) =>
      (await dataOf(laundry.owner.get("/api/system-status"))).services.find(
        ({ service }) => service === name,
      ),
  };
}

const datesIn = (names) =>
  [...names].map((name) => /(\d\d-\d\d)\.ndjson\.gz$/.exec(name)?.[1] ?? name).sort();
const days = (from, count) => Array.from({ length: count }, (_, day) => addDays(from, day));

async function standInBucket() {
  const s3 = await startS3();
  onTestFinished(s3.close);
  return s3;
}

test("one backup is made a day, and weekly and monthly ones outlast the daily ones, in both places", async () => {
  const s3 = await standInBucket();
  const { folder, backUpOn, statusOf } = await host(s3.env);

  for (const date of [...days("2027-01-29", 14), "2027-02-11"]) await backUpOn(date);

  const kept = ["01-29", "02-01", "02-05", "02-06", "02-07", "02-08", "02-09", "02-10", "02-11"];
  expect(datesIn(readdirSync(folder))).toEqual(kept);
  expect(datesIn(s3.objects.keys())).toEqual(kept);
  const [key, copy] = [...s3.objects].at(-1);
  const original = join(folder, key.split("/").at(-1));
  expect(key).toMatch(/^copies\/hamper-[\da-f]{8}\/hamper-/);
  expect(copy.equals(readFileSync(original))).toBe(true);
  expect(await checkBackup(original)).toEqual({ madeAt: "2027-02-11T05:00:00.000Z", orders: 1 });
  expect(await statusOf("backup")).toMatchObject({ succeededAt: "2027-02-11T05:00:00.000Z" });
});

test("a laundry that has lost its orders displaces none of its backups, nor their copies", async () => {
  const env = { DATA_DIR: newDataDir(), BACKUP_COPY_TO: newDataDir() };
  const before = await host(env);
  for (const date of days("2027-03-02", 3)) await before.backUpOn(date);
  const [copies] = readdirSync(env.BACKUP_COPY_TO);
  const blank = await freshInstallation();
  onTestFinished(() => blank.close());
  const after = await host({ ...env, DATABASE_URL: source.config.databaseUrl }, blank);

  for (const date of days("2027-03-08", 9)) await after.backUpOn(date);

  const good = ["03-02", "03-03", "03-04"];
  const empty = ["03-08", "03-10", "03-11", "03-12", "03-13", "03-14", "03-15", "03-16"];
  expect(datesIn(readdirSync(before.folder))).toEqual([...good, ...empty]);
  expect(datesIn(readdirSync(join(env.BACKUP_COPY_TO, copies)))).toEqual(good);
});

test("what a killed backup left is removed, and the backup is made, for this user's eyes only", async () => {
  const { folder, backUpOn } = await host();
  await backUpOn("2027-01-11");
  const [first] = readdirSync(folder);
  writeFileSync(join(folder, `${first}.${randomUUID()}.part`), "half of it");

  await backUpOn("2027-01-12");

  expect(datesIn(readdirSync(folder))).toEqual(["01-11", "01-12"]);
  expect([folder, join(folder, first)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

test("an unplugged drive is reported to the owner, and gets the day's copy once it is back", async () => {
  const drive = join(newDataDir(), "drive");
  const { laundry, folder, backUpOn, statusOf } = await host({ BACKUP_COPY_TO: join(drive, "laundry") });

  await expect(backUpOn("2027-01-11")).rejects.toThrow("ENOENT");

  expect(existsSync(drive)).toBe(false);
  expect(await statusOf("backup_copy")).toMatchObject({ state: "failing", trouble: "backup_folder" });
  expect(await dataOf(laundry.owner.get("/api/notifications"))).toMatchObject([
    { kind: "service_failed", details: { service: "backup_copy" } },
  ]);

  mkdirSync(drive);
  await backUpOn("2027-01-11");
  const [copies] = readdirSync(join(drive, "laundry"));
  expect(readdirSync(join(drive, "laundry", copies))).toEqual(readdirSync(folder));
  expect((await statusOf("backup_copy")).state).toBe("working");
});

test.each([
  ["is down", { down: true }, {}, "unreachable"],
  ["refuses the key", {}, { BACKUP_S3_SECRET_ACCESS_KEY: "wrong" }, "backup_storage_refused"],
  ["has no such bucket", {}, { BACKUP_COPY_TO: "s3://misspelt" }, "backup_storage_refused"],
  ["gives back other bytes", { corrupts: true }, {}, "backup_unfinished"],
])("storage that %s is reported, and holds no copy to be trusted", async (_, faults, env, trouble) => {
  const s3 = await standInBucket();
  Object.assign(s3.faults, faults);
  const { folder, backUpOn, statusOf } = await host({ ...s3.env, ...env });

  await expect(backUpOn("2027-01-11")).rejects.toThrow();

  expect(await statusOf("backup_copy")).toMatchObject({ state: "failing", trouble });
  expect(s3.objects.size).toBe(0);
  expect(datesIn(readdirSync(folder))).toEqual(["01-11"]);
});

test("a large backup goes up in parts, and arrives whole", async () => {
  const s3 = await standInBucket();
  const [file, bytes] = [join(newDataDir(), "large.gz"), randomBytes(20 * 2 ** 20)];
  writeFileSync(file, bytes);

  await bucketStore(readConfig(s3.env).backupCopy, "ours").write("large.gz", file);

  expect(s3.objects.get("copies/ours/large.gz").equals(bytes)).toBe(true);
});

test("a host with backups of its own can switch ours off", async () => {
  const { folder, backUpOn } = await host({ DAILY_BACKUP: "false" });

  await backUpOn("2027-01-11");

  expect(existsSync(folder)).toBe(false);
});

test.each([
  [{ BACKUP_COPY_TO: "https://example.com/backups" }, "Please give a folder, or an address such as s3://"],
  [{ BACKUP_COPY_TO: "s3://laundry" }, "Please set BACKUP_S3_ACCESS_KEY_ID"],
  [{ BACKUP_COPY_TO: "copies", DAILY_BACKUP: "false" }, "nothing to copy"],
])("%o is refused at start", (env, reason) => {
  expect(() => readConfig(env)).toThrow(reason);
});
