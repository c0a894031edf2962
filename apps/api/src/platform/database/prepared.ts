import type { PgPreparedQuery, PreparedQueryConfig } from "drizzle-orm/pg-core";
import type { Database } from "./database.ts";
import { rowReader } from "./row-reader.ts";

type Query<Result> = PgPreparedQuery<PreparedQueryConfig & { execute: Result }>;
type Builder<Result> = { prepare(name: string): Query<Result> };

export type Statement<Result> = (db: Database, values: Record<string, unknown>) => Promise<Result>;

/**
 * A statement with placeholders that returns rows, for the paths that every request or booking takes. Drizzle builds
 * it once and PostgreSQL plans it once a connection, so it suits only those whose best plan is the same for any values.
 * This file and `row-reader.ts` alone touch Drizzle's private fields.
 */
export function prepared<Result>(build: (db: Database) => Builder<Result>): Statement<Result> {
  const byDriver = new Map<unknown, Query<Result>>();
  return (db, values) => {
    const { session } = db._;
    const query = byDriver.get(session.constructor) ?? queryOf(build(db));
    byDriver.set(session.constructor, query);
    // Drizzle ties a query to the connection that built it, and has no way to run it in a later transaction.
    const here: Query<Result> = Object.create(query, { client: { value: Reflect.get(session, "client") } });
    return here.execute(values);
  };
}

function queryOf<Result>(builder: Builder<Result>): Query<Result> {
  // The driver names statements by their text: this name only asks it to.
  const query = builder.prepare("prepared");
  const readRow = rowReader(Reflect.get(query, "fields"));
  return Object.assign(query, { customResultMapper: (rows: unknown[][]) => rows.map(readRow) });
}
