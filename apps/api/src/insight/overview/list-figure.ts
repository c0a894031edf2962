import { type Page, success } from "@hamper/domain/answer";
import { readSort } from "@hamper/domain/input/sort";
import {
  type FigureQuery,
  type FigureRow,
  type FigureSortKey,
  figurePageSize,
} from "@hamper/domain/overview/overview";
import { readPeriod } from "@hamper/domain/overview/period";
import type { Figure } from "@hamper/domain/overview/tally";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, not, type SQL, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { byName } from "../../identity/people/by-name.ts";
import { ordersWithIds } from "../../orders/records/find-orders.ts";
import { orderSorts } from "../../orders/records/order-sorts.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { isFlagged, legs, orders } from "../../orders/records/tables.ts";
import { byInstant, byNumber, byRank, orderedBy, type Sorts } from "../../platform/database/sort-values.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { definitions, endedStops, happenedIn, type Source } from "./definitions.ts";

/** What a figure counted, newest first unless sorted. */
export async function listFigure(
  { db, config, now }: Installation,
  partner: Partner,
  figure: Figure,
  query: FigureQuery,
): Promise<Page<FigureRow>> {
  const { source, where } = scopeOf(partner.id, figure, query, now());
  const sort = query.sort && readSort<FigureSortKey>(query.sort);
  const counted = db
    .select({
      orderId: sql<string>`${source.orderId}`,
      at: sql<Date>`${source.at}`.mapWith(orders.createdAt),
      leg: source === endedStops ? legs.kind : sql<LegKind | null>`null`,
    })
    .from(source.table)
    .$dynamic();
  if (sort && source.table !== orders) counted.innerJoin(orders, eq(orders.id, source.orderId));
  const sorted = sort ? orderedBy(sortsOf(source)[sort.key], sort.direction) : [];
  const found = await counted
    .where(where)
    .orderBy(...sorted, desc(source.at), source.orderId, ...(source === endedStops ? [legs.kind] : []))
    .limit(figurePageSize + 1)
    .offset(query.cursor);
  const page = found.slice(0, figurePageSize);
  const ids = page.map(({ orderId }) => orderId);
  const pageOrders = await ordersWithIds(db, partner.id, ids);

  const rows = page.flatMap(({ orderId, at, leg }, index) => {
    const order = pageOrders.find(({ id }) => id === orderId);
    if (!order) return [];
    const id = String(query.cursor + index);
    return {
      id,
      at: at.toISOString(),
      leg,
      order: orderView(config, partner, order),
      revenueFils: order.revenueFils,
    };
  });
  return {
    ...success(rows),
    nextCursor: found.length > page.length ? `${query.cursor + page.length}` : null,
  };
}

function sortsOf(source: Source): Sorts<FigureSortKey> {
  return {
    ...orderSorts(),
    counted: [byInstant(source.at)],
    stop: source === endedStops ? [byRank(legs.kind, legKinds), byName(legs.technicianId)] : [],
    revenue: [byNumber(orders.revenueFils)],
  };
}

function scopeOf(
  partnerId: string,
  figure: Figure,
  query: FigureQuery,
  now: Date,
): { source: Source; where?: SQL } {
  if (figure === "flagged") {
    const source = { ...definitions.received.source, at: orders.updatedAt };
    return { source, where: and(eq(orders.partnerId, partnerId), isFlagged, not(orders.practice)) };
  }
  const { source, where } = definitions[figure];
  return { source, where: and(happenedIn(source, partnerId, readPeriod(query, dubaiDate(now))), where) };
}
