import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import postgres from "postgres";
import { createDatabase } from "../postgres-server.ts";
import { databaseDump, facts } from "./fixture.ts";

const suitesServer = process.env.TEST_ON_POSTGRES === "true" ? process.env.TEST_POSTGRES_URL : undefined;

/** The environment of an installation that has no database yet: on a PostgreSQL server, or else embedded. */
export async function emptyEnvironment(server = suitesServer) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "hamper-format-1-"));
  return { ...facts.env, PORT: "0", DATA_DIR, ...(server && { DATABASE_URL: await createDatabase(server) }) };
}

/** Gives such an environment format 1's database, and then runs more SQL on that. */
export function storeFormat1({ DATABASE_URL, DATA_DIR }, more = "") {
  const statements = [databaseDump, more].join(";");
  return DATABASE_URL
    ? fillPostgres(DATABASE_URL, statements)
    : fillEmbedded(join(DATA_DIR, "database"), statements);
}

async function fillPostgres(url, statements) {
  const client = postgres(url, { max: 1, onnotice: () => {} });
  await client.unsafe(statements);
  await client.end();
}

async function fillEmbedded(location, statements) {
  const client = await PGlite.create(location, { extensions: { pg_trgm } });
  await client.exec(statements);
  await client.close();
  // A dump loads into any version, but a laundry's own files open only in the one that wrote them.
  const version = (await readFile(join(location, "PG_VERSION"), "utf8")).trim();
  if (version !== "19") throw new Error(`Format 1's files are PostgreSQL 19's, and PGlite is now ${version}`);
}
