import type { PgPreparedQuery, PreparedQueryConfig } from "drizzle-orm/pg-core";
import type { Database } from "./database.ts";

type Preparable<Result> = {
  prepare(name: string): PgPreparedQuery<PreparedQueryConfig & { execute: Result }>;
};

export type Statement<Result> = (db: Database, values: Record<string, unknown>) => Promise<Result>;

/**
 * A statement with placeholders, for the paths that every request or booking takes. Drizzle builds it once and
 * PostgreSQL plans it once for each connection, so it suits only those whose best plan is the same for any values.
 */
export function prepared<Result>(build: (db: Database) => Preparable<Result>): Statement<Result> {
  const byDriver = new Map<unknown, PgPreparedQuery<PreparedQueryConfig & { execute: Result }>>();
  return (db, values) => {
    const { session } = db._;
    // The driver names statements by their text: this name only asks it to.
    const statement = byDriver.get(session.constructor) ?? build(db).prepare("prepared");
    byDriver.set(session.constructor, statement);
    // Drizzle ties a statement to the connection that built it, and has no way to run it in a later transaction.
    const here: typeof statement = Object.create(statement, {
      client: { value: Reflect.get(session, "client") },
    });
    return here.execute(values);
  };
}
