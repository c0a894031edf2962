import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { type Card, cards, stripeAccounts } from "./tables.ts";

/** A repeat uses the card of the order that began its series. */
export const isCardOfOrder = eq(cards.orderId, sql`coalesce(${seriesOrders.seriesId}, ${orders.id})`);

/** The saved card of each order that has one. */
export async function cardsOf(db: Database, orderIds: string[]): Promise<Map<string, Card>> {
  const rows = await db
    .select({ id: orders.id, card: cards })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, isCardOfOrder)
    .where(inArray(orders.id, orderIds));
  return new Map(rows.map(({ id, card }) => [id, card]));
}

const findPayingByCard = prepared((db) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, isCardOfOrder)
    .innerJoin(stripeAccounts, eq(stripeAccounts.partnerId, cards.partnerId))
    .where(and(sql`${orders.id} = any(${sql.placeholder("orderIds")})`, isNull(stripeAccounts.stoppage))),
);

/** Those of these orders for which nobody need collect. While cards are stopped, the driver asks at the door. */
export async function payingByCard(db: Database, orderIds: string[]): Promise<Set<string>> {
  const rows = await findPayingByCard(db, { orderIds });
  return new Set(rows.map(({ id }) => id));
}

export async function cardOf(db: Database, orderId: string): Promise<Card | undefined> {
  return (await cardsOf(db, [orderId])).get(orderId);
}
