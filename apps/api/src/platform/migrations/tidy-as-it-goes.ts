import { sql } from "drizzle-orm";
import type { Connection } from "../database/database.ts";
import type { AfterBatch } from "./run-backfill.ts";

/** A checkpoint after so many keeps the embedded database's log to about 100 MB. */
const batchesPerCheckpoint = 6;

/**
 * A backfill leaves a dead copy of every row. A vacuum after each fifth lets the next fifth take its place, so the
 * table does not double. The embedded database also needs its log recycled, and must stop short of a full disk.
 */
export function tidyAsItGoes({ db, embedded }: Pick<Connection, "db" | "embedded">): AfterBatch {
  const vacuumedAt = new Map<string, number>();
  let batches = 0;
  return async (table, share) => {
    if (share === 1 || share - (vacuumedAt.get(table) ?? 0) >= 0.2) {
      await db.execute(sql`vacuum ${sql.identifier(table)}`);
      vacuumedAt.set(table, share);
    }
    if (!embedded) return;
    if (++batches % batchesPerCheckpoint === 0) await db.execute(sql`checkpoint`);
    if (!(await embedded.hasRoom()))
      throw new Error(
        `The disk of ${embedded.dataDir} is nearly full, so the upgrade has stopped. Free some space and start again: it carries on from here.`,
      );
  };
}
