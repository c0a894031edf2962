import { sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { orders } from "./tables.ts";

/** An earlier release's table has no such column. */
const isNoPractice = sql`not to_jsonb(${orders}) @> '{"practice": true}'`;

/** Whether any laundry has a real order, without counting them. It asks only what every release's tables can answer. */
export async function holdsOrders(db: Database): Promise<boolean> {
  return (await db.select({ id: orders.id }).from(orders).where(isNoPractice).limit(1)).length > 0;
}
