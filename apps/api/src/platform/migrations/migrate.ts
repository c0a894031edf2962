import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Database } from "../database/database.ts";
import { allBackfills } from "./backfills.ts";
import { allMigrations, appliedMigrations } from "./migrations.ts";
import { showProgress } from "./progress.ts";
import { type AfterBatch, runBackfill } from "./run-backfill.ts";

type Options = { upTo?: number; afterBatch?: AfterBatch };

/** A run of migrations says nothing unless it takes longer than this. */
const quietMs = 3000;

/**
 * The one way forward, for a start and for a restore. The migrations between two backfills commit together, so
 * a database that is cut short is either as its release left it, or at a backfill. The caller holds the lock.
 */
export async function migrate(db: Database, { upTo, afterBatch }: Options = {}): Promise<void> {
  const migrations = allMigrations().slice(0, upTo);
  const backfills = allBackfills();
  let applied = await appliedMigrations(db);
  while (applied < migrations.length) {
    for (const backfill of backfills)
      if (backfill.after === applied) await runBackfill(db, backfill, afterBatch);
    const next = migrations.slice(applied, backfills.find(({ after }) => after > applied)?.after);
    await db.transaction((tx) => apply(tx, next, applied === 0));
    applied += next.length;
  }
}

/** For a restore, which has dropped every table and begins again. */
export async function forgetMigrations(tx: Database): Promise<void> {
  await tx.execute(sql`delete from drizzle.__drizzle_migrations`);
}

/** Keeps the journal where Drizzle's own migrator did, which cannot stop part of the way. */
async function apply(tx: Database, migrations: MigrationMeta[], isNew: boolean): Promise<void> {
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(
    sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, created_at bigint)`,
  );
  // Format 1's release would serve a later database, and change orders without their bills. It cannot start without this.
  await tx.execute(sql`alter table drizzle.__drizzle_migrations drop column if exists hash`);

  const statements = migrations.flatMap((migration) => migration.sql);
  const report = showProgress("Upgrading tables and indexes", statements.length);
  const startedAt = performance.now();
  for (const [index, statement] of statements.entries()) {
    await tx.execute(sql.raw(statement));
    if (!isNew && performance.now() - startedAt > quietMs) report(index + 1);
  }

  for (const { folderMillis } of migrations)
    await tx.execute(sql`insert into drizzle.__drizzle_migrations (created_at) values (${folderMillis})`);
}
