import type { OrderCounts, OrderFilter, OrderQuery } from "@hamper/domain/orders/order-query";
import { counters, type Stage, stagesWhere, stageViews } from "@hamper/domain/orders/stages";
import { searchTerms } from "@hamper/domain/search/search-terms";
import { and, count, desc, eq, gte, inArray, lt, not, type SQL, sql } from "drizzle-orm";
import { countsOf } from "../../platform/counts/running-counts.ts";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";
import { findOrders, newestOrders } from "./find-orders.ts";
import { isReal } from "./is-real.ts";
import type { StoredOrder } from "./stored-order.ts";
import { orders, searchable } from "./tables.ts";

/** Newest first, without practice orders. The cursor is the last order's number, so new orders never shift a later page. */
export async function listOrders(
  db: Database,
  partnerId: string,
  { limit, ...query }: OrderQuery,
): Promise<{ page: StoredOrder[]; nextCursor: number | undefined }> {
  const found = await findPage(db, partnerId, { ...query, limit: limit + 1 });
  const page = found.slice(0, limit);
  return { page, nextCursor: found.length > limit ? page.at(-1)?.number : undefined };
}

function findPage(
  db: Database,
  partnerId: string,
  { limit, cursor, ...filter }: OrderQuery,
): Promise<StoredOrder[]> {
  const wanted = matching(filter);
  const before = cursor ?? Number.MAX_SAFE_INTEGER;
  if (!wanted) return newestOrders(db, partnerId, { before, limit });
  const narrowed = and(wanted, not(orders.practice));
  if (!filter.from && !filter.to)
    return findOrders(db, partnerId, { where: and(narrowed, lt(orders.number, before)), limit });

  // Going by number, a period long ago would be reached only by passing over every order since.
  const last = sql`select created_at, number from ${orders} where partner_id = ${partnerId} and number = ${cursor}`;
  const earlier = cursor === undefined ? undefined : sql`(${orders.createdAt}, ${orders.number}) < (${last})`;
  const orderBy = [desc(orders.createdAt), desc(orders.number)];
  return findOrders(db, partnerId, { where: and(narrowed, earlier), orderBy, limit });
}

export async function countOrders(
  db: Database,
  partnerId: string,
  filter: OrderFilter,
): Promise<OrderCounts> {
  const narrowed = matching({ ...filter, status: undefined });
  const rows = narrowed
    ? await db
        .select({ value: orders.stage, count: count() })
        .from(orders)
        .where(and(eq(orders.partnerId, partnerId), narrowed, isReal(orders.number, partnerId)))
        .groupBy(orders.stage)
    : await countsOf<Stage>(db, partnerId, "orders");
  const counts = Object.fromEntries(["total", ...counters].map((name) => [name, 0])) as OrderCounts;
  for (const row of rows) {
    counts[stageViews[row.value].counter] += row.count;
    counts.total += row.count;
  }
  return counts;
}

export function matching({ q = "", status, from, to, updated_since, unpaid }: OrderFilter): SQL | undefined {
  const stages = status && stagesWhere((views) => status.includes(views.status));
  return and(
    ...searchTerms(q).map((term) => sql`${searchable} like ${`%${term.replace(/[\\%_]/g, "\\$&")}%`}`),
    stages && inArray(orders.stage, stages),
    within(orders.createdAt, { from, to }),
    // A literal, or the planner cannot tell that the partial index applies.
    unpaid && sql`${orders.unpaidFils} > 0`,
    updated_since && gte(orders.updatedAt, updated_since),
  );
}
