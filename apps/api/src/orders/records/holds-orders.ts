import type { Database } from "../../platform/database/database.ts";
import { orders } from "./tables.ts";

/** Whether any laundry has an order, without counting them. */
export async function holdsOrders(db: Database): Promise<boolean> {
  return (await db.select({ id: orders.id }).from(orders).limit(1)).length > 0;
}
