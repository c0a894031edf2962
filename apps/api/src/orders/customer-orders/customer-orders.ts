import { and, desc, eq, inArray, isNotNull, ne, not } from "drizzle-orm";
import { customers } from "../../customers/profiles/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { findOrder, findOrders } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";

const otherOrdersShown = 20;

/** What may fill in a booking for this phone. Anyone can book under any number, so only a verified order counts. */
export async function lastVerifiedOrder(
  db: Database,
  partnerId: string,
  phone: string,
): Promise<StoredOrder | undefined> {
  const customer = db
    .select({ id: customers.id })
    .from(customers)
    .where(and(eq(customers.partnerId, partnerId), eq(customers.phone, phone)));
  const where = and(inArray(orders.customerId, customer), orders.verified, not(orders.practice));
  // A channel may give an email of its own, which would then be sent the links of the customer's direct orders.
  const isChannels = isNotNull(orders.channelId);
  // One that was carried over is older than any booking, whatever its number, and often has no address.
  const orderBy = [isChannels, eq(orders.source, "carried_over"), desc(orders.number)];
  const [order] = await findOrders(db, partnerId, { where, orderBy, limit: 1 });
  return order;
}

export async function otherOrders(
  db: Database,
  partnerId: string,
  orderId: string,
): Promise<{ customerId: string; total: number; newest: StoredOrder[] }> {
  const { customerId } = await findOrder(db, partnerId, orderId);
  const where = and(eq(orders.customerId, customerId), ne(orders.id, orderId), not(orders.practice));
  return {
    customerId,
    total: await db.$count(orders, where),
    newest: await findOrders(db, partnerId, { where, limit: otherOrdersShown }),
  };
}
