import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../disk/paths.ts";

/**
 * Fills in a table's old rows, between a migration that adds columns and one that requires them. It is a file of
 * SQL, so that no later change to the code can alter what it writes.
 */
export type Backfill = {
  /** How many migrations come before it. */
  after: number;
  table: string;
  /** The condition that a row meets until it is filled in. */
  pending: string;
  /** One statement, in which `:batch` stands for a condition that picks some pending rows. */
  statement: string;
};

/** `backfills/0003_orders.sql` follows migration 0003, and its first line is `--> pending: CONDITION`. */
export function allBackfills(): Backfill[] {
  const folder = join(paths.migrations, "backfills");
  return readdirSync(folder)
    .toSorted()
    .flatMap((file) => {
      const [, migration, table] = /^(\d{4})_(\w+)\.sql$/.exec(file) ?? [];
      if (!table) return [];
      const statement = readFileSync(join(folder, file), "utf8");
      const pending = /^--> pending: (.+)/.exec(statement)?.[1];
      if (!pending) throw new Error(`The backfill ${file} does not begin with "--> pending:"`);
      return { after: Number(migration) + 1, table, pending, statement };
    });
}
