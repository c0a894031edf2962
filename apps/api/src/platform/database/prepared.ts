import type { Database } from "./database.ts";

type Query<Result> = { execute(values: Record<string, unknown>): Promise<Result> };
type Builder<Result> = { prepare(name: string): Query<Result> };

export type Statement<Result> = (db: Database, values: Record<string, unknown>) => Promise<Result>;

/**
 * Drizzle ties a prepared statement to the database or transaction that built it. Where one that lasts longer
 * reaches the same connection, it is named here, and builds the statements instead.
 */
export const standIns = new WeakMap<Database, Database>();

/**
 * A statement with placeholders, for the paths that every request or change takes. PostgreSQL plans it once a
 * connection, so it suits only those whose best plan is the same for any values.
 */
export function prepared<Result>(build: (db: Database) => Builder<Result>): Statement<Result> {
  const built = new WeakMap<Database, Query<Result>>();
  return (db, values) => {
    const builder = standIns.get(db) ?? db;
    // The driver names statements by their text: this name only asks it to.
    const query = built.get(builder) ?? build(builder).prepare("prepared");
    built.set(builder, query);
    return query.execute(values);
  };
}
