import { sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";

/** No order, person or key: nobody has begun to use it. It asks only what every release's tables can answer. */
export async function isBlank(db: Database): Promise<boolean> {
  const signs = sql`select 1 from orders union all select 1 from people union all select 1 from api_keys limit 1`;
  return (await rowsOf(db, signs)).length === 0;
}
