import { sql } from "drizzle-orm";
import { type Database, onlyRow } from "../database/database.ts";
import { rowsOf } from "../database/rows-of.ts";
import type { Backfill } from "./backfills.ts";
import { showProgress } from "./progress.ts";

/** Runs after each batch. `share` is how much of the table has been filled in since this start. */
export type AfterBatch = (table: string, share: number) => Promise<void>;

/** 4 MB, or about 3,000 orders. */
const pagesPerBatch = 512;

/**
 * Walks a table as it lies on disk, which needs no index and reads each page once, and commits batch by batch.
 * The rows themselves say what is left to do, so it carries on after a crash, and even after a backup and restore.
 */
export async function runBackfill(db: Database, backfill: Backfill, afterBatch?: AfterBatch): Promise<void> {
  const { table, pending, statement } = backfill;
  const { total, left, firstPage, lastPage } = await survey(db, backfill);
  if (left === 0) return;

  const report = lastPage < pagesPerBatch ? undefined : showProgress(`Upgrading ${table}`, total);
  let filled = 0;
  report?.(total - left);
  for (let page = firstPage; page <= lastPage; page += pagesPerBatch) {
    const batch = `ctid >= '(${page},0)' and ctid < '(${page + pagesPerBatch},0)' and (${pending})`;
    const count = await db.transaction(async (tx) => {
      // Compiling a long statement takes longer than running it.
      await tx.execute(sql`set local jit = off`);
      const rows = await tx.$count(sql`${sql.identifier(table)}`, sql.raw(batch));
      await tx.execute(sql.raw(statement.replaceAll(":batch", batch)));
      return rows;
    });
    if (count === 0) continue;
    filled += count;
    report?.(total - left + filled);
    await afterBatch?.(table, filled / total);
  }
}

type Survey = { total: number; left: number; firstPage: number; lastPage: number };

function survey(db: Database, { table, pending }: Backfill): Promise<Survey> {
  const unfilled = sql.raw(`filter (where ${pending})`);
  return rowsOf<Survey>(
    db,
    sql`select count(*)::int as total, (count(*) ${unfilled})::int as "left",
        ((min(ctid) ${unfilled})::text::point)[0]::int as "firstPage",
        ((max(ctid) ${unfilled})::text::point)[0]::int as "lastPage"
      from ${sql.identifier(table)}`,
  ).then(onlyRow);
}
