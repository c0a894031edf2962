import { readSort, type Sort } from "@hamper/domain/input/sort";
import type { OrderSortKey } from "@hamper/domain/orders/order-query";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { keysetOf } from "../../platform/database/keyset.ts";
import { deliveries, findOrders, joinDelivery, joinPickup, pickups } from "./find-orders.ts";
import { isReal } from "./is-real.ts";
import { orderSorts } from "./order-sorts.ts";
import type { StoredOrder } from "./stored-order.ts";
import { orders } from "./tables.ts";

type Search = { where: SQL | undefined; sort: Sort<OrderSortKey>; cursor?: string; limit?: number };

/** The numbers of a partner's real orders, sorted, and the cursor at any of them. No order is read whole. */
export async function sortOrders(
  db: Database,
  partnerId: string,
  { where, limit, ...paging }: Search,
): Promise<{ numbers: number[]; cursorAt: (index: number) => string | undefined }> {
  const { orderBy, isPastCursor, place, cursorAt } = keysetOf(orderSorts(), orders.number, paging);
  const { key } = readSort<OrderSortKey>(paging.sort);
  // Without a limit no page follows, and every row's place would only take memory.
  const query = db
    .select({ number: orders.number, ...(limit && { place }) })
    .from(orders)
    .$dynamic();
  // Naming the partner lets a leg's index give the rows by date.
  if (key === "pickup") query.innerJoin(pickups, and(joinPickup, eq(pickups.partnerId, partnerId)));
  if (key === "delivery") query.innerJoin(deliveries, and(joinDelivery, eq(deliveries.partnerId, partnerId)));
  const rows = await query
    .where(and(eq(orders.partnerId, partnerId), isReal(orders.number, partnerId), where, isPastCursor))
    .orderBy(...orderBy)
    .limit(limit ?? -1);
  return {
    numbers: rows.map(({ number }) => number),
    cursorAt(index): string | undefined {
      const found = rows[index]?.place;
      return found && cursorAt(found);
    },
  };
}

/** In the order of their numbers as given. */
export async function ordersNumbered(
  db: Database,
  partnerId: string,
  numbers: number[],
): Promise<StoredOrder[]> {
  const found = await findOrders(db, partnerId, { where: inArray(orders.number, numbers) });
  const byNumber = new Map(found.map((order) => [order.number, order]));
  return numbers.flatMap((number) => byNumber.get(number) ?? []);
}
