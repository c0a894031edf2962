import type { OrderCounts, OrderFilter, OrderQuery } from "@hamper/domain/orders/order-query";
import { counters, type Stage, stagesWhere, stageViews } from "@hamper/domain/orders/stages";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { searchTerms } from "@hamper/domain/search/search-terms";
import { and, count, desc, eq, gte, inArray, lt, not, type SQL, sql } from "drizzle-orm";
import { countsOf } from "../../platform/counts/running-counts.ts";
import type { Database } from "../../platform/database/database.ts";
import { numberIn } from "../../platform/database/sorted-cursor.ts";
import { within } from "../../platform/database/within.ts";
import { findOrders, newestOrders } from "./find-orders.ts";
import { isReal } from "./is-real.ts";
import { isOnWorkingDay } from "./leg-rules.ts";
import { ordersNumbered, sortOrders } from "./sort-orders.ts";
import type { StoredOrder } from "./stored-order.ts";
import { legs, orders, searchable } from "./tables.ts";

/** Newest first unless sorted, without practice orders. The cursor names the last order, so new orders never shift a later page. */
export async function listOrders(
  db: Database,
  partnerId: string,
  { limit, sort, cursor, ...filter }: OrderQuery,
): Promise<{ page: StoredOrder[]; nextCursor: string | undefined }> {
  if (sort) {
    const search = { where: matching(filter), sort, cursor, limit: limit + 1 };
    const { numbers, cursorAt } = await sortOrders(db, partnerId, search);
    const page = await ordersNumbered(db, partnerId, numbers.slice(0, limit));
    return { page, nextCursor: numbers.length > limit ? cursorAt(limit - 1) : undefined };
  }
  const last = cursor === undefined ? undefined : numberIn(cursor);
  const found = await findNewest(db, partnerId, filter, { limit: limit + 1, cursor: last });
  const page = found.slice(0, limit);
  return { page, nextCursor: found.length > limit ? page.at(-1)?.number.toString() : undefined };
}

function findNewest(
  db: Database,
  partnerId: string,
  filter: OrderFilter,
  { limit, cursor }: { limit: number; cursor: number | undefined },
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

export function matching(filter: OrderFilter): SQL | undefined {
  const { q = "", status, from, to, updated_since, unpaid, channel, external_id } = filter;
  const stages = status && stagesWhere((views) => status.includes(views.status));
  return and(
    ...searchTerms(q).map((term) => sql`${searchable} like ${`%${term.replace(/[\\%_]/g, "\\$&")}%`}`),
    stages && inArray(orders.stage, stages),
    channel ? eq(orders.channelId, channel) : undefined,
    external_id === undefined ? undefined : eq(orders.externalId, external_id),
    within(orders.createdAt, { from, to }),
    ...legKinds.map((kind) => hasLegOn(kind, filter)),
    // A literal, or the planner cannot tell that the partial index applies.
    unpaid && sql`${orders.unpaidFils} > 0`,
    updated_since && gte(orders.updatedAt, updated_since),
  );
}

function hasLegOn(kind: LegKind, filter: OrderFilter): SQL | undefined {
  const [date, day] = [filter[`${kind}_date`], filter[`${kind}_day`]];
  const isOn = and(date ? eq(legs.date, date) : undefined, day ? isOnWorkingDay(day) : undefined);
  const isOwn = and(eq(legs.orderId, orders.id), eq(legs.partnerId, orders.partnerId), eq(legs.kind, kind));
  return isOn && sql`exists (select from ${legs} where ${isOwn} and ${legs.current} and ${isOn})`;
}
