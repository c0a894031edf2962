import { type Page, success } from "@hamper/domain/answer";
import { type FigureQuery, type FigureRow, figurePageSize } from "@hamper/domain/overview/overview";
import { readPeriod } from "@hamper/domain/overview/period";
import type { Figure } from "@hamper/domain/overview/tally";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, not, type SQL, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { ordersWithIds } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { isFlagged, legs, orders } from "../../orders/records/tables.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { definitions, endedStops, happenedIn, type Source } from "./definitions.ts";

/** What a figure counted, newest first. */
export async function listFigure(
  { db, config, now }: Installation,
  partner: Partner,
  figure: Figure,
  query: FigureQuery,
): Promise<Page<FigureRow>> {
  const { source, where } = scopeOf(partner.id, figure, query, now());
  const found = await db
    .select({
      orderId: sql<string>`${source.orderId}`,
      at: sql<Date>`${source.at}`.mapWith(orders.createdAt),
      leg: source === endedStops ? legs.kind : sql<LegKind | null>`null`,
    })
    .from(source.table)
    .where(where)
    .orderBy(desc(source.at), source.orderId)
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
