import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { orders } from "./tables.ts";

/** Leaves out practice orders, by a column that holds an order's id or number. They are few, so it needs no join. */
export function isReal(column: PgColumn, partnerId: string): SQL {
  const key = column === orders.number ? sql`number` : sql`id`;
  return sql`${column} not in (select ${key} from ${orders} where partner_id = ${partnerId} and practice)`;
}
