import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { builtCommand, hamper, newDataDir, startServer } from "../testing/command.ts";
import { laundryOnDisk } from "../testing/on-disk.ts";

const patiently = { timeout: 100_000, interval: 20 };

async function started(env) {
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("a first start that is cut short while it writes the database does not stop the next", async () => {
  const env = { DATA_DIR: newDataDir(), PORT: "0" };
  const first = spawn(process.execPath, [builtCommand, "serve"], { env });
  const exited = once(first, "exit");
  onTestFinished(() => first.kill("SIGKILL"));
  const written = () => readdirSync(env.DATA_DIR, { recursive: true });
  await expect.poll(written, patiently).toContainEqual(expect.stringContaining("global"));
  first.kill("SIGKILL");
  await exited;

  const { origin } = await started(env);

  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  expect(written().filter((name) => name.endsWith("global"))).toEqual(["database/global"]);
});

test("what a server that was killed during a download left is removed at the next start, and another's is not", async () => {
  const { owner, close, env } = await laundryOnDisk();
  await close();
  const TMPDIR = newDataDir();
  const killed = await started({ ...env, TMPDIR });
  fetch(`${killed.origin}/api/backup`, { headers: { cookie: owner.headers.cookie } }).catch(() => {});
  await expect.poll(() => readdirSync(TMPDIR), patiently).toHaveLength(1);
  await killed.stop("SIGKILL");
  writeFileSync(join(TMPDIR, readdirSync(TMPDIR)[0], "backup.gz"), "customers");
  const inUse = `hamper-download-${process.pid}-abcdef`;
  mkdirSync(join(TMPDIR, inUse));

  await started({ ...env, TMPDIR });

  expect(readdirSync(TMPDIR)).toEqual([inUse]);
});

test("a second place gets its copy as soon as the server starts", async () => {
  const env = { DATA_DIR: newDataDir(), BACKUP_COPY_TO: newDataDir() };
  await hamper(env, "key", "create");

  await started(env);

  const copies = () => readdirSync(env.BACKUP_COPY_TO, { recursive: true });
  await expect.poll(copies, patiently).toContainEqual(expect.stringMatching(/\.ndjson\.gz$/));
});
