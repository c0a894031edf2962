import { and, eq, inArray, isNull, ne, sql } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { type Card, cardCharges, cards, stripeAccounts } from "./tables.ts";

/** A repeat uses a card that was given for it alone, or else that of the order that began its series. */
export const isCardOfOrder = sql`${cards.orderId} in (${orders.id}, ${seriesOrders.seriesId})`;

/** The saved cards that may pay for these orders, those given for the order itself first. */
export async function cardsOf(db: Database, orderIds: string[]): Promise<Card[]> {
  const rows = await db
    .select({ card: cards })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, isCardOfOrder)
    .where(inArray(orders.id, orderIds))
    .orderBy(ne(cards.orderId, orders.id));
  return rows.map(({ card }) => card);
}

/** A card that was tried at a handover which was then taken back is not tried by itself at the next. */
const isUntried = sql`not exists (select from ${cardCharges} where ${cardCharges.orderId} = ${orders.id}
  and ${cardCharges.status} not in ('open', 'withdrawn')
  and (${cardCharges.kind} = 'saved_card' or ${cardCharges.status} = 'paid'))`;

const findPayingByCard = prepared((db) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, isCardOfOrder)
    .innerJoin(stripeAccounts, eq(stripeAccounts.partnerId, cards.partnerId))
    .where(
      and(
        sql`${orders.id} = any(${sql.placeholder("orderIds")})`,
        isNull(stripeAccounts.stoppage),
        isUntried,
      ),
    ),
);

/** Those of these orders for which nobody need collect. While cards are stopped, the driver asks at the door. */
export async function payingByCard(db: Database, orderIds: string[]): Promise<Set<string>> {
  const rows = await findPayingByCard(db, { orderIds });
  return new Set(rows.map(({ id }) => id));
}

export async function cardOf(db: Database, orderId: string): Promise<Card | undefined> {
  return (await cardsOf(db, [orderId]))[0];
}
