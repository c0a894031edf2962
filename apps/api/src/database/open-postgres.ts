import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import { PgBoss } from "pg-boss";
import postgres from "postgres";
import { paths } from "../paths.ts";
import type { Connection } from "./database.ts";

const options = { connect_timeout: 5, onnotice: (): void => {} };

export async function openPostgres(url: string): Promise<Connection> {
  await migrateInTurn(url);
  // The default back-off would keep requests waiting for up to 20 s during, and after, an outage.
  const client = postgres(url, { ...options, backoff: () => 0.2 });
  return {
    db: drizzle({ client, casing: "snake_case" }),
    queue: new PgBoss({ connectionString: url, max: 3 }),
    listen: async (channel, hear) => (await client.listen(channel, hear)).unlisten,
    close: () => client.end({ timeout: 5 }),
  };
}

/** Servers that start together take turns. The lock ends with the connection. */
async function migrateInTurn(url: string): Promise<void> {
  const client = postgres(url, { ...options, max: 1 });
  try {
    await client`select pg_advisory_lock(hashtext('hamper migrations'))`;
    await migrate(drizzle({ client }), { migrationsFolder: paths.migrations });
  } finally {
    await client.end();
  }
}
