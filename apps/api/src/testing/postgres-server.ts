import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import postgres from "postgres";

const debian = "/usr/lib/postgresql";
const folders = process.env.POSTGRES_BIN
  ? [process.env.POSTGRES_BIN]
  : [
      ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : []),
      ...process.env.PATH.split(delimiter),
    ];

export const postgresPrograms = folders.find((folder) => existsSync(join(folder, "initdb")));

/** PostgreSQL on a loopback port: a throw-away one, unless given a directory that it has used before. */
export async function startPostgres({
  durable = false,
  directory = join(tmpdir(), `hamper-postgres-${randomUUID()}`),
  settings = "",
} = {}) {
  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -k ${directory} -c fsync=${durable} -c max_connections=200 ${settings}`;
  const control = (...words) => run("pg_ctl", "-D", directory, "-l", join(directory, "log"), "-w", ...words);
  const server = {
    directory,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    log: join(directory, "log"),
    start: () => control("-o", options, "start"),
    stop: () => control("-m", "fast", "stop"),
    kill: () => killPostgres(directory, port),
    /** Gives the server files of its own, such as its certificate or `pg_hba.conf`, from its next start. */
    write(files) {
      const { uid, gid } = statSync(directory);
      for (const [name, text] of Object.entries(files)) {
        writeFileSync(join(directory, name), text, { mode: 0o600 });
        chownSync(join(directory, name), uid, gid);
      }
    },
    remove() {
      if (existsSync(join(directory, "postmaster.pid"))) control("-m", "immediate", "stop");
      rmSync(directory, { recursive: true });
    },
  };
  if (!existsSync(directory))
    run("initdb", "-D", directory, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync");
  server.start();
  return server;
}

/** The address of a new, empty database on a server. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = postgres(serverUrl, { max: 1 });
  await client`create database ${client(name)}`;
  await client.end();
  return serverUrl.replace(/postgres$/, name);
}

/** SIGKILL, to the server and each of its processes at once. It is paused first, so that it starts no more. */
async function killPostgres(directory, port) {
  const server = Number.parseInt(readFileSync(join(directory, "postmaster.pid"), "utf8"), 10);
  process.kill(server, "SIGSTOP");
  const living = () =>
    execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/))
      .filter(([, , state]) => !state.startsWith("Z"))
      .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
  const pids = [...living().flatMap(({ pid, parent }) => (parent === server ? pid : [])), server];
  for (const pid of pids) process.kill(pid, "SIGKILL");
  while (living().some(({ pid }) => pids.includes(pid))) await setTimeout(20);
  // Where nothing reaps the dead, PostgreSQL would take these for a running server's.
  for (const lock of ["postmaster.pid", `.s.PGSQL.${port}.lock`]) rmSync(join(directory, lock));
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** PostgreSQL refuses to run as root. */
function run(program, ...words) {
  const command = [join(postgresPrograms, program), ...words];
  const [file, ...rest] = process.getuid() === 0 ? ["runuser", "-u", "postgres", "--", ...command] : command;
  execFileSync(file, rest, { cwd: tmpdir(), stdio: ["ignore", "ignore", "inherit"] });
}
