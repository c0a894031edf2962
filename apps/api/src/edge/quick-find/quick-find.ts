import { quickFindSize, referencedNumber } from "@hamper/domain/search/quick-find";
import { eq } from "drizzle-orm";
import { findOrders } from "../../orders/records/find-orders.ts";
import { matching } from "../../orders/records/list-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

/** The newest matches. The order with that very reference leads, however many newer ones contain its digits. */
export async function quickFind(db: Database, partnerId: string, q: string): Promise<StoredOrder[]> {
  const number = referencedNumber(q);
  const exact = number ? await findOrders(db, partnerId, { where: eq(orders.number, number) }) : [];
  const newest = await findOrders(db, partnerId, { where: matching({ q }), limit: quickFindSize });
  return [...exact, ...newest.filter((order) => order.number !== number)].slice(0, quickFindSize);
}
