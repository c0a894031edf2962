import { customerMay } from "@hamper/domain/order-links/customer-action";
import { stages } from "@hamper/domain/orders/stages";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { findOrders, pickups } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";
import { type SeriesRow, series, seriesOrders } from "./tables.ts";

export function includesOrder(orderId: string): SQL {
  return sql`${series.id} = (select ${seriesOrders.seriesId} from ${seriesOrders} where ${seriesOrders.orderId} = ${orderId})`;
}

export function inSeries(db: Database, { id }: SeriesRow): SQL {
  return inArray(
    orders.id,
    db.select({ id: seriesOrders.orderId }).from(seriesOrders).where(eq(seriesOrders.seriesId, id)),
  );
}

/** The orders whose messages go to the same phone and the same email as this one's. */
export function sameAddressee({ customerId, contact }: StoredOrder): SQL | undefined {
  return and(
    eq(orders.customerId, customerId),
    sql`lower(${orders.contact} ->> 'email') = lower(${contact.email})`,
  );
}

/** The series' other orders that can still be called off, soonest first. */
export function laterOrders(db: Database, row: SeriesRow, order: StoredOrder): Promise<StoredOrder[]> {
  const uncollected = stages.filter((stage) => customerMay(stage, "cancel"));
  return findOrders(db, row.partnerId, {
    where: and(
      inSeries(db, row),
      inArray(orders.stage, uncollected),
      sql`${orders.number} > ${order.number}`,
      // The series may have changed hands, and the new customer's order is not this link's to see.
      eq(orders.customerId, order.customerId),
    ),
    orderBy: [sql`${pickups.date}`],
  });
}
