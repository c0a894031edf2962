import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { PgBoss } from "pg-boss";

/**
 * Either database, or a transaction on one. Inside a transaction, use only the transaction:
 * the embedded database has one connection, and would wait for itself.
 */
export type Database = PgDatabase<PgQueryResultHKT>;

export type EmbeddedFiles = {
  dataDir: string;
  /** Whether the disk is above the floor of free space. */
  hasRoom: () => Promise<boolean>;
  /** Whether it would still be, with a copy of the database on it. */
  hasRoomForCopy: () => Promise<boolean>;
  /** Lends a copy of the database as of one moment, made without stopping it. */
  withCopy: (work: (folder: string) => Promise<void>) => Promise<void>;
};

export type Connection = {
  db: Database;
  queue: PgBoss;
  /** Only for the embedded database, on disk. */
  embedded?: EmbeddedFiles;
  /** Lends one connection for as long as it takes, while no other server migrates or restores. */
  withMigrationLock: (work: (db: Database) => Promise<void>) => Promise<void>;
  /**
   * Hears NOTIFY on a channel, until the returned function is called. What is said while a connection is
   * lost is never heard, so `catchUp` is called each time that one is made.
   */
  listen: (
    channel: string,
    hear: (payload: string) => void,
    catchUp?: () => void,
  ) => Promise<() => Promise<void>>;
  close: () => Promise<void>;
};

/** The key of the advisory lock that migrating and restoring take. Every release must use the same. */
export const migrationLock = sql`hashtext('hamper migrations')`;

/** Makes other transactions that name the same thing wait until this one ends. */
export async function lockUntilCommit(tx: Database, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** The row of a statement that always returns one. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (!row) throw new Error("The statement returned no row");
  return row;
}
