import { and, eq, inArray, lte, or } from "drizzle-orm";
import { orderEdits, orderEvents } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Subject } from "./find-subject.ts";

export function readEdits(db: Database, { orderIds }: Subject): PromiseLike<unknown> {
  return db
    .select({ orderId: orderEvents.orderId, at: orderEvents.at, changes: orderEdits.changes })
    .from(orderEdits)
    .innerJoin(orderEvents, eq(orderEvents.id, orderEdits.eventId))
    .where(inArray(orderEvents.orderId, orderIds))
    .orderBy(orderEvents.id);
}

/** Of an order that has since passed to another phone, the edits up to that one are this customer's too. */
export async function eraseEdits(tx: Database, { id, orderIds }: Subject): Promise<void> {
  const passedOn = await tx
    .select({ orderId: orderEvents.orderId, eventId: orderEvents.id })
    .from(orderEdits)
    .innerJoin(orderEvents, eq(orderEvents.id, orderEdits.eventId))
    .where(eq(orderEdits.earlierCustomerId, id));
  const theirs = [
    inArray(orderEvents.orderId, orderIds),
    ...passedOn.map(({ orderId, eventId }) =>
      and(eq(orderEvents.orderId, orderId), lte(orderEvents.id, eventId)),
    ),
  ];
  const events = tx
    .select({ id: orderEvents.id })
    .from(orderEvents)
    .where(or(...theirs));
  await tx.delete(orderEdits).where(inArray(orderEdits.eventId, events));
}
