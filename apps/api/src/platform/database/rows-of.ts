import type { SQL } from "drizzle-orm";
import type { Database } from "./database.ts";

/** The rows of a raw statement. The two drivers agree on text, booleans and `int`, so cast to those. */
export async function rowsOf<Row>(db: Database, statement: SQL): Promise<Row[]> {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] };
  return "rows" in result ? result.rows : result;
}
