import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { PgBoss } from "pg-boss";
import postgres from "postgres";
import { type Connection, type Database, migrationLock } from "./database.ts";
import type { Tls } from "./postgres-tls.ts";
import { reachPostgres } from "./reach-postgres.ts";
import { rowsOf } from "./rows-of.ts";

const options = { connect_timeout: 5, onnotice: (): void => {} };

/** A server's connections say that they are one's, so that a restore can tell. */
export type Opener = "server" | "command";

export async function openPostgres(address: string, opener: Opener = "command"): Promise<Connection> {
  const { url, ssl } = await reachPostgres(address);
  const application_name = `hamper ${opener}`;
  // The default back-off would keep requests waiting for up to 20 s during, and after, an outage.
  const client = postgres(url, { ...options, ssl, backoff: () => 0.2, connection: { application_name } });
  return {
    db: drizzle({ client, casing: "snake_case" }),
    // Its driver gets a copy, because it hides a client's key from whoever reads the object next.
    queue: new PgBoss({ connectionString: url, ssl: ssl && { ...ssl }, max: 3, application_name }),
    withMigrationLock: (work) => withMigrationLock(url, ssl, work),
    listen: async (channel, hear, catchUp) => (await client.listen(channel, hear, catchUp)).unlisten,
    close: () => client.end({ timeout: 5 }),
  };
}

export async function isBeingServed(db: Database): Promise<boolean> {
  const servers = sql`select 1 from pg_stat_activity where datname = current_database() and application_name = 'hamper server'`;
  return (await rowsOf(db, servers)).length > 0;
}

/** Servers that start together take turns. The lock ends with the connection, which is therefore never renewed. */
async function withMigrationLock(
  url: string,
  ssl: Tls,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const client = postgres(url, { ...options, ssl, max: 1, max_lifetime: null });
  const db = drizzle({ client, casing: "snake_case" });
  const notice = setTimeout(() => console.error("Waiting while another Hamper upgrades the database…"), 3000);
  try {
    // A host's limit is meant for requests, and building an index can take minutes.
    await db.execute(sql`set statement_timeout = 0`);
    await db.execute(sql`select pg_advisory_lock(${migrationLock})`);
    clearTimeout(notice);
    await work(db);
  } finally {
    clearTimeout(notice);
    await client.end();
  }
}
