import { sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { rowsOf } from "./rows-of.ts";

/**
 * What autovacuum would do, for the embedded database, which has none. Requests wait for each statement,
 * so it takes a table at a time, and a tenth of the usual sample: 3,000 rows.
 */
export async function vacuum(db: Database): Promise<void> {
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'`,
  );
  for (const { name } of tables) {
    await db.execute(sql.raw(`vacuum ${name}`));
    await db.transaction(async (tx) => {
      await tx.execute(sql`set local default_statistics_target = 10`);
      await tx.execute(sql.raw(`analyze ${name}`));
    });
  }
}
