import { and, eq, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "../../platform/database/database.ts";
import { orderEvents } from "./tables.ts";

export type EventRow = typeof orderEvents.$inferSelect;

/** Oldest first. The caller has found the order within its partner. */
export function eventsOf(db: Database, { id }: { id: string }): Promise<EventRow[]> {
  return db.select().from(orderEvents).where(eq(orderEvents.orderId, id)).orderBy(orderEvents.id);
}

const reversals = alias(orderEvents, "reversal");
const reversesIt = and(
  eq(reversals.orderId, orderEvents.orderId),
  sql`(${reversals.details} -> 'undone' ->> 'eventId')::bigint = ${orderEvents.id}`,
);

/** The domain's `standingEvents`, as a condition. It is a look-up for each row, never a hash of the whole table. */
export const isStanding: SQL = sql`(${orderEvents.details} -> 'undone' is null
  and (select true from ${orderEvents} ${reversals} where ${reversesIt} limit 1) is null)`;
