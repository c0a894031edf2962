import { eq, inArray, sql } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { orders } from "../orders/tables.ts";
import { seriesOrders } from "../series/tables.ts";
import { type Card, cards } from "./tables.ts";

/** The saved card of each order that has one. A repeat uses the card of the order that began its series. */
export async function cardsOf(db: Database, orderIds: string[]): Promise<Map<string, Card>> {
  const rows = await db
    .select({ id: orders.id, card: cards })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, eq(cards.orderId, sql`coalesce(${seriesOrders.seriesId}, ${orders.id})`))
    .where(inArray(orders.id, orderIds));
  return new Map(rows.map(({ id, card }) => [id, card]));
}

export async function cardOf(db: Database, orderId: string): Promise<Card | undefined> {
  return (await cardsOf(db, [orderId])).get(orderId);
}
