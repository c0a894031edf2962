import { chargeDelaySeconds } from "@hamper/domain/cards/charging";
import { and, eq, inArray, lte, sql } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import { isOpen, wasTried } from "./charges.ts";
import { isCardOfOrder } from "./find-cards.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import { cardCharges, cards } from "./tables.ts";

/** The ids of the orders that have a charge under way, or a saved card that is due and was never tried. */
export async function waitingOrders(connection: StripeConnection): Promise<string[]> {
  const open = await connection.db
    .select({ id: cardCharges.orderId })
    .from(cardCharges)
    .where(and(isOpen, eq(cardCharges.partnerId, connection.partner.id)))
    .orderBy(cardCharges.position);
  return [...new Set([...open.map(({ id }) => id), ...(await untriedOrders(connection))])];
}

/** These are found from what is owed, so a charge does not depend on the job that its handover queued. */
async function untriedOrders({ db, now, partner }: StripeConnection): Promise<string[]> {
  const changedBy = new Date(now().getTime() - chargeDelaySeconds * 1000);
  const owing = await db
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(seriesOrders, eq(seriesOrders.orderId, orders.id))
    .innerJoin(cards, isCardOfOrder)
    .where(
      and(eq(orders.partnerId, partner.id), sql`${orders.unpaidFils} > 0`, lte(orders.updatedAt, changedBy)),
    );
  const ids = owing.map(({ id }) => id);
  const charges = await db.select().from(cardCharges).where(inArray(cardCharges.orderId, ids));
  return ids.filter((id) => !wasTried(charges.filter(({ orderId }) => orderId === id)));
}
