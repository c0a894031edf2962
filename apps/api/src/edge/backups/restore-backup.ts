import { not, sql } from "drizzle-orm";
import { holdsOrders } from "../../orders/records/holds-orders.ts";
import { orders } from "../../orders/records/tables.ts";
import { type Database, migrationLock } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { sendOptions } from "../../platform/jobs/job.ts";
import { forgetMigrations, migrate } from "../../platform/migrations/migrate.ts";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { unsealOrNull } from "../../platform/secrets/seal.ts";
import { recordRestore } from "../restores/record-restore.ts";
import { loadRows, type TableRow } from "./load-rows.ts";
import { readBackup } from "./read-backup.ts";
import { credentialTables, sealedColumns, storedTables } from "./stored-tables.ts";

/**
 * Replaces a database that holds no orders with a backup, wholly or not at all, and says how many orders it
 * now holds. The tables are rebuilt as they were when the backup was made, filled, and then migrated.
 */
export async function restoreBackup(
  { db, queue, jobs, secret, now }: Installation,
  file: string,
  { withoutCredentials = false } = {},
): Promise<number> {
  const { heading, entries } = await readBackup(file);
  const tables = storedTables(heading.migrations);
  const leftOut = withoutCredentials ? credentialTables(tables) : new Set();

  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${migrationLock})`);
    await tx.execute(sql`lock table ${orders}`);
    await refuseIfHoldsOrders(tx);
    for (const { name } of storedTables(allMigrations().length)) {
      await tx.execute(sql`drop table ${sql.identifier(name)} cascade`);
    }
    await forgetMigrations(tx);
    await migrate(tx, { upTo: heading.migrations });
    await loadRows(tx, tables, rowsToLoad(tx));
    await migrate(tx);
    await recordRestore(tx, heading, now());
    await tx.execute(sql`analyze`);
    return tx.$count(orders, not(orders.practice));
  });

  async function* rowsToLoad(tx: Database): AsyncGenerator<TableRow> {
    for await (const entry of entries) {
      if ("job" in entry && jobs.some(({ name }) => name === entry.job)) {
        const options = { ...sendOptions(tx, entry.data), startAfter: new Date(entry.startAfter) };
        await queue.send(entry.job, entry.data, options);
      }
      if ("table" in entry && !leftOut.has(entry.table)) {
        const table = tables.find(({ name }) => name === entry.table);
        if (!table) throw new Error(`${file} is damaged: it names an unknown table. Nothing was changed.`);
        for (const column of sealedColumns(table)) checkSecret(secret, entry.row[column]);
        yield { table, row: entry.row };
      }
    }
  }
}

export async function refuseIfHoldsOrders(db: Database): Promise<void> {
  if (await holdsOrders(db))
    throw new Error("This database already holds orders. Restore into an empty one. Nothing was changed.");
}

function checkSecret(secret: string, sealed: unknown): void {
  if (typeof sealed === "string" && unsealOrNull(secret, sealed) === null) {
    throw new Error(
      [
        "This backup holds Stripe keys or webhook secrets that were encrypted under another APP_SECRET. Nothing was changed.",
        "Set APP_SECRET to the old installation's value, now and whenever you serve. If it was never set, it is the content of app-secret in the old DATA_DIR.",
        "If that secret is lost, add --without-credentials and enter them again in the dashboard.",
      ].join("\n"),
    );
  }
}
