import type { OrderCounts, OrderFilter, OrderQuery } from "@hamper/domain/orders/order-query";
import { searchTerms } from "@hamper/domain/orders/search-terms";
import { counters, stagesWhere, stageViews } from "@hamper/domain/orders/stages";
import { addDays, dubaiInstant } from "@hamper/domain/scheduling/dubai-time";
import { and, count, eq, gte, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { findOrders } from "./find-orders.ts";
import type { StoredOrder } from "./stored-order.ts";
import { orders, searchable } from "./tables.ts";

/** Newest first. The cursor is the last order's number, so new orders never shift a later page. */
export async function listOrders(
  db: Database,
  partnerId: string,
  { limit, cursor, ...filter }: OrderQuery,
): Promise<{ page: StoredOrder[]; nextCursor: number | undefined }> {
  const where = and(matching(filter), cursor === undefined ? undefined : lt(orders.number, cursor));
  const found = await findOrders(db, partnerId, { where, limit: limit + 1 });
  const page = found.slice(0, limit);
  return { page, nextCursor: found.length > limit ? page.at(-1)?.number : undefined };
}

export async function countOrders(
  db: Database,
  partnerId: string,
  filter: OrderFilter,
): Promise<OrderCounts> {
  const rows = await db
    .select({ stage: orders.stage, orders: count() })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), matching({ ...filter, status: undefined })))
    .groupBy(orders.stage);
  const counts = Object.fromEntries(["total", ...counters].map((name) => [name, 0])) as OrderCounts;
  for (const row of rows) {
    counts[stageViews[row.stage].counter] += row.orders;
    counts.total += row.orders;
  }
  return counts;
}

export function matching({ q = "", status, from, to, updated_since, unpaid }: OrderFilter): SQL | undefined {
  const stages = status && stagesWhere((views) => status.includes(views.status));
  return and(
    ...searchTerms(q).map((term) => sql`${searchable} like ${`%${term.replace(/[\\%_]/g, "\\$&")}%`}`),
    stages && inArray(orders.stage, stages),
    from ? gte(orders.createdAt, dubaiInstant(from)) : undefined,
    to ? lt(orders.createdAt, dubaiInstant(addDays(to, 1))) : undefined,
    // A literal, or the planner cannot tell that the partial index applies.
    unpaid && sql`${orders.unpaidFils} > 0`,
    updated_since && gte(orders.updatedAt, updated_since),
  );
}
