import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fillDemo } from "../../apps/api/src/demo/fill-demo.ts";
import { signInCookie, startSignIn } from "../../apps/api/src/identity/accounts/sign-ins.ts";
import { createApiKey } from "../../apps/api/src/identity/api-keys/api-keys.ts";
import { people } from "../../apps/api/src/identity/people/tables.ts";
import { openInstallation } from "../../apps/api/src/open-installation.ts";
import { readConfig } from "../../apps/api/src/platform/config/config.ts";
import { startServer } from "../../apps/api/src/testing/command.ts";
import { postgresPrograms, startPostgres } from "../../apps/api/src/testing/postgres-server.ts";

export const appSecret = "a secret for benchmarks";
export const pastOrders = fileURLToPath(new URL("past-orders.sql", import.meta.url));

/** Its directory is kept between runs, since a million orders take minutes to make. */
export function startBenchPostgres() {
  return startPostgres({
    durable: true,
    directory: join(tmpdir(), "hamper-bench"),
    settings: "-c shared_buffers=1GB -c max_wal_size=8GB -c log_line_prefix=@%a@",
  });
}

/** The address of a database that holds the demo, with a past that brings it to this many orders. */
export async function laundryOf(postgres, orders) {
  const name = `orders_${orders}`;
  if (!psql(postgres.url, `select 1 from pg_database where datname = '${name}'`)) {
    console.error(`Making ${orders.toLocaleString("en")} orders, once…`);
    const url = recreate(postgres, "unfinished");
    await withInstallation(url, fillDemo);
    run("psql", url, "-q", "-v", "ON_ERROR_STOP=1", "-v", `orders=${orders}`, "-f", pastOrders);
    psql(postgres.url, `alter database unfinished rename to ${name}`);
  }
  const url = postgres.url.replace(/postgres$/, name);
  // One that was kept from an earlier schema is upgraded once, and not in each copy.
  await withInstallation(url, () => {});
  return url;
}

/** A copy of a laundry, for a run that adds to it. It replaces the last copy. */
export function scratchCopy(postgres, url) {
  return recreate(postgres, "scratch", url.split("/").at(-1));
}

/** Runs `work` against the built server, with the headers of an API key and of the owner's browser. */
export async function withServer(url, work) {
  const headers = await withInstallation(url, credentials);
  const server = await startServer(environment(url));
  try {
    return await work({ ...server, ...headers });
  } finally {
    await server.stop();
  }
}

export async function withInstallation(url, work) {
  const installation = await openInstallation(readConfig(environment(url)));
  try {
    return await work(installation);
  } finally {
    await installation.close();
  }
}

export async function credentials(installation) {
  const owner = (await installation.db.select().from(people)).find(({ role }) => role === "owner");
  const { key } = await createApiKey(installation, owner.partnerId, "Benchmark");
  return {
    asKey: { authorization: `Bearer ${key}` },
    asOwner: { cookie: `${signInCookie}=${await startSignIn(installation, owner.id)}` },
  };
}

export function psql(url, statement) {
  return run("psql", url, "-qAt", "-c", statement).trim();
}

export function run(program, ...words) {
  return execFileSync(join(postgresPrograms, program), words, {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
  });
}

function environment(url) {
  return { DATABASE_URL: url, APP_SECRET: appSecret, DAILY_BACKUP: "false" };
}

function recreate(postgres, name, template = "template1") {
  psql(postgres.url, `drop database if exists ${name}`);
  psql(postgres.url, `create database ${name} template ${template} strategy file_copy`);
  return postgres.url.replace(/postgres$/, name);
}
