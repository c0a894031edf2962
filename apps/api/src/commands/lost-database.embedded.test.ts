import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dailyBackup } from "../edge/backups/daily-backup.ts";
import { dataOf } from "../testing/client.ts";
import { callerOf, hamper, newDataDir, startServer } from "../testing/command.ts";
import { laundryOnDisk } from "../testing/on-disk.ts";

/** A stopped laundry with one order, which is in its backup of 11 January. */
async function stoppedLaundry() {
  const { book, installation, close, env, key } = await laundryOnDisk();
  const order = await book();
  await dailyBackup.run({ ...installation, embedded: undefined });
  await close();
  const backup = join(env.DATA_DIR, "backups", "hamper-2027-01-11.ndjson.gz");
  return { env, key, order, backup, database: join(env.DATA_DIR, "database") };
}

async function served(env, key) {
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  const { data: orders } = await callerOf(server, key)("GET", "/api/orders");
  await server.stop();
  return { orders, output: server.output() };
}

test("a backup names its source and its orders, and one from the wrong directory overwrites nothing", async () => {
  const { env, database } = await stoppedLaundry();
  const folder = newDataDir();
  const file = join(folder, "nightly.gz");
  const elsewhere = { DATA_DIR: join(folder, "data") };
  writeFileSync(`${file}.0b8f1f5e-6c1d-4f0a-9a57-3f1f6f0f2a11.part`, "left by a killed run");

  expect((await hamper(env, "backup", file)).stdout).toBe(`Backed up ${database} to ${file}. Orders: 1.\n`);
  const good = readFileSync(file);
  expect((await hamper(env, "backup", folder)).stderr).toContain("is a folder. Name a file in it");

  const withNone = await hamper(elsewhere, "backup", file);
  expect(withNone).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("There is no Hamper database in"),
  });
  expect(readdirSync(folder)).toEqual(["nightly.gz"]);

  await hamper(elsewhere, "key", "create");
  const withEmpty = await hamper(elsewhere, "backup", file);
  expect(withEmpty).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("holds no orders") });
  expect(readFileSync(file).equals(good)).toBe(true);
});

test("a lost database stops the server, even once a command has made an empty one, until it is restored", async () => {
  const { env, key, order, backup, database } = await stoppedLaundry();
  rmSync(database, { recursive: true });

  const gone = await hamper(env, "serve");
  expect(gone).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(`hamper restore ${backup}`) });
  expect(existsSync(database)).toBe(false);

  await hamper(env, "key", "create");
  expect((await hamper(env, "serve")).stderr).toContain("holds no orders, but its backup of 2027-01-11");

  const unforced = await hamper(env, "restore", backup);
  expect(unforced).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Add --force") });
  expect((await hamper(env, "restore", backup, "--force")).stdout).toMatch(
    /before-restore.*\nRestored .* Orders: 1\./,
  );
  const { orders, output } = await served(env, key);
  expect(orders).toMatchObject([{ id: order.id }]);
  expect(output).toContain(`Data:       ${database}`);
});

test("a damaged database is named with the newest backup, and a restore sets it aside", async () => {
  const { env, key, order, backup, database } = await stoppedLaundry();
  const control = join(database, "global", "pg_control");
  const damaged = readFileSync(control).fill(7, 40, 60);
  writeFileSync(control, damaged);

  const { exitCode, stderr } = await hamper(env, "serve");
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`The database in ${database} is damaged: incorrect checksum in control file.`);
  expect(stderr).toContain(`hamper restore ${backup}`);

  expect((await hamper(env, "restore", `${backup}.misspelt`)).stderr).toContain("There is no file");
  expect(existsSync(control)).toBe(true);
  const aside = /set aside in (\S+)\./.exec((await hamper(env, "restore", backup)).stdout)[1];
  expect(readFileSync(join(aside, "global", "pg_control")).equals(damaged)).toBe(true);
  expect((await served(env, key)).orders).toMatchObject([{ id: order.id }]);

  rmSync(join(database, "PG_VERSION"));
  expect((await hamper(env, "serve")).stderr).toContain("is damaged: its PG_VERSION file is missing");
});

test("nothing of ours stays open to other users, and a shared folder is left as it is", async () => {
  const { env, key } = await stoppedLaundry();
  const everything = () => ["", ...readdirSync(env.DATA_DIR, { recursive: true })];
  const open = () => everything().filter((name) => statSync(join(env.DATA_DIR, name)).mode & 0o077);
  for (const name of everything()) chmodSync(join(env.DATA_DIR, name), 0o755);

  await served(env, key);
  expect(open()).toEqual([]);

  mkdirSync(join(env.DATA_DIR, "photos"), { mode: 0o700 });
  for (const name of ["", "photos", "backups"]) chmodSync(join(env.DATA_DIR, name), 0o755);
  await hamper(env, "key", "create");
  expect(open()).toEqual(["", "photos"]);
});

test("a practice order is no loss once it is deleted, and no reason to overwrite real ones", async () => {
  const { backup: real } = await stoppedLaundry();
  const { book, owner, installation, close, env, key } = await laundryOnDisk();
  const practice = await book({ practice: true }, owner);
  await dailyBackup.run({ ...installation, embedded: undefined });
  await dataOf(owner.delete(`/api/practice-orders/${practice.id}`));
  await close();
  expect((await served(env, key)).orders).toEqual([]);

  const practising = await laundryOnDisk();
  await practising.book({ practice: true }, practising.owner);
  await practising.close();
  expect((await hamper(practising.env, "backup", real)).stderr).toContain("holds no orders");
  expect((await hamper(practising.env, "restore", real)).stderr).toContain("Add --force");
  expect((await hamper(practising.env, "restore", real, "--force")).stdout).toContain("Orders: 1.");
});
