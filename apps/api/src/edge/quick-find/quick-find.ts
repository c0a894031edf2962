import { quickFindSize, referencedNumber } from "@hamper/domain/search/quick-find";
import { ticketKey } from "@hamper/domain/switching/ticket";
import { eq } from "drizzle-orm";
import { findOrders } from "../../orders/records/find-orders.ts";
import { matching } from "../../orders/records/list-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

/** The newest matches. The order with that very reference or old ticket leads, however many newer ones contain its digits. */
export async function quickFind(db: Database, partnerId: string, q: string): Promise<StoredOrder[]> {
  const number = referencedNumber(q);
  const exact = number ? await findOrders(db, partnerId, { where: eq(orders.number, number) }) : [];
  const ticketed = await findOrders(db, partnerId, { where: eq(orders.carryKey, ticketKey(q)) });
  const newest = await findOrders(db, partnerId, { where: matching({ q }), limit: quickFindSize });
  const found = new Map([...exact, ...ticketed, ...newest].map((order) => [order.id, order]));
  return [...found.values()].slice(0, quickFindSize);
}
