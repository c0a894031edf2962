import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { createDatabase, startPostgres } from "../../testing/postgres-server.ts";
import { openPostgres } from "./open-postgres.ts";

const folder = mkdtempSync(join(tmpdir(), "hamper-tls-"));
const file = (name) => join(folder, name);
const password = "p@ss/w#rd?%41 :$";
const server = await startPostgres();

function certify(name, ...words) {
  const key = [
    "-newkey",
    "ec",
    "-pkeyopt",
    "ec_paramgen_curve:prime256v1",
    "-nodes",
    "-keyout",
    `${name}.key`,
  ];
  const request = ["req", "-x509", ...key, "-subj", `/CN=${name}`, "-out", `${name}.crt`, ...words];
  execFileSync("openssl", request, { cwd: folder, stdio: "ignore" });
}

/** The server's certificate is for 127.0.0.1 alone, from a private authority. Each user has one way in. */
beforeAll(async () => {
  const signed = ["-CA", "ours.crt", "-CAkey", "ours.key", "-addext", "basicConstraints=CA:FALSE"];
  certify("ours");
  certify("theirs");
  certify("server", ...signed, "-addext", "subjectAltName=IP:127.0.0.1");
  certify("certified", ...signed);
  const { db, close } = await openPostgres(server.url);
  for (const user of ["secure", "plain", "certified", "hamper"])
    await db.execute(sql.raw(`create role ${user} superuser login password '${password}'`));
  await close();
  server.stop();
  server.write({
    ...Object.fromEntries(
      ["server.crt", "server.key", "ours.crt"].map((name) => [name, readFileSync(file(name))]),
    ),
    "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'ours.crt'",
    "pg_hba.conf": `host all postgres all trust
      hostssl all secure all trust
      hostnossl all plain all trust
      hostssl all certified all cert
      host all hamper all scram-sha-256`,
  });
  server.start();
});
afterAll(() => server.remove());
afterEach(() => vi.unstubAllEnvs());

/** Whether the application's connection and the job queue's are encrypted. */
async function encryptionAt(url) {
  const { db, queue, close } = await openPostgres(url);
  const question = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";
  try {
    await queue.start();
    return [
      (await db.execute(sql.raw(question)))[0].ssl,
      (await queue.getDb().executeSql(question)).rows[0].ssl,
    ];
  } finally {
    await queue.stop();
    await close();
  }
}

const at = (who, query) =>
  `postgres://${who}:${new URL(server.url).port}/postgres?${query.replace(/\w+\.(crt|key)/g, file)}`;

test.each([
  ["postgres@127.0.0.1", "", true],
  ["postgres@127.0.0.1", "sslmode=disable", false],
  ["postgres@127.0.0.1", "sslmode=allow", false],
  ["secure@127.0.0.1", "sslmode=allow", true],
  ["plain@127.0.0.1", "sslmode=prefer", false],
  ["postgres@127.0.0.1", "sslmode=require", true],
  ["postgres@localhost", "sslmode=require&sslrootcert=ours.crt", true],
  ["postgres@localhost", "sslmode=verify-ca&sslrootcert=ours.crt", true],
  ["postgres@127.0.0.1", "sslmode=verify-full&sslrootcert=ours.crt&application_name=a%20b", true],
  ["certified@127.0.0.1", "sslmode=require&sslcert=certified.crt&sslkey=certified.key", true],
])("%s with '%s' connects both drivers, encrypted: %s", async (who, query, encrypted) => {
  expect(await encryptionAt(at(who, query))).toEqual([encrypted, encrypted]);
});

test.each([
  ["postgres@127.0.0.1", "sslmode=require&sslrootcert=theirs.crt", /could not be opened: .*certificate/],
  ["postgres@127.0.0.1", "sslmode=verify-ca&sslrootcert=theirs.crt", /certificate/],
  ["postgres@127.0.0.1", "sslmode=verify-ca", /certificate/],
  ["postgres@127.0.0.1", "sslmode=verify-full", /certificate/],
  ["postgres@127.0.0.1", "sslrootcert=system", /certificate/],
  ["postgres@127.0.0.1", "ssl=true", /certificate/],
  ["postgres@localhost", "sslmode=verify-full&sslrootcert=ours.crt", /does not match certificate/],
  ["plain@127.0.0.1", "sslmode=require", /no pg_hba.conf entry/],
  ["postgres@127.0.0.1", "sslmode=required", /sslmode must be one of disable, allow, prefer, require/],
  ["postgres@127.0.0.1", "sslmode=require&sslrootcert=system", /needs sslmode=verify-full/],
  ["postgres@127.0.0.1", "sslrootcert=lost.crt", /sslrootcert names .*lost.crt, which is not there/],
])("%s with '%s' is refused, with the cause", async (who, query, cause) => {
  await expect(openPostgres(at(who, query))).rejects.toThrow(cause);
});

test("a server with no certificate is spoken to plainly, unless encryption is required", async () => {
  const url = await createDatabase(process.env.TEST_POSTGRES_URL);

  expect(await encryptionAt(`${url}?sslmode=prefer`)).toEqual([false, false]);
  await expect(openPostgres(`${url}?sslmode=require`)).rejects.toThrow("does not support SSL");
});

test("PGSSLMODE and PGSSLROOTCERT count where the address says nothing", async () => {
  vi.stubEnv("PGSSLMODE", "verify-full");
  vi.stubEnv("PGSSLROOTCERT", file("ours.crt"));

  expect(await encryptionAt(at("postgres@127.0.0.1", ""))).toEqual([true, true]);
  expect(await encryptionAt(at("postgres@127.0.0.1", "sslmode=disable"))).toEqual([false, false]);
  await expect(openPostgres(at("postgres@localhost", ""))).rejects.toThrow("does not match");
});

test("PGPASSWORD carries any password to both drivers, as Compose relies on", async () => {
  vi.stubEnv("PGPASSWORD", "wrong");
  await expect(openPostgres(at("hamper@127.0.0.1", ""))).rejects.toThrow("password authentication failed");

  vi.stubEnv("PGPASSWORD", password);
  expect(await encryptionAt(at("hamper@127.0.0.1", "sslmode=disable"))).toEqual([false, false]);
});
