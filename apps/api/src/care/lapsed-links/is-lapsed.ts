import { hasLapsed, isSettled } from "@hamper/domain/order-links/lapse";
import { and, eq, max, ne } from "drizzle-orm";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orderEvents } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

export async function isLapsed(db: Database, order: StoredOrder, now: Date): Promise<boolean> {
  return isSettled(order) && hasLapsed(await settledAt(db, order), now);
}

/** Its last move or its last money. A note or a correction made afterwards does not open the link again. */
async function settledAt(db: Database, { id, createdAt }: StoredOrder): Promise<Date> {
  const moves = await db
    .select({ at: max(orderEvents.at) })
    .from(orderEvents)
    .where(and(eq(orderEvents.orderId, id), ne(orderEvents.fromStage, orderEvents.toStage)));
  const money = await entriesOf(db, { id });
  return new Date(Math.max(...[...moves, ...money].map(({ at }) => (at ?? createdAt).getTime())));
}
