import { and, eq, isNull, sql } from "drizzle-orm";
import { isReal } from "../../orders/records/is-real.ts";
import { orderEvents } from "../../orders/records/tables.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { feedEnd, lastLostPlace } from "../restores/feed-end.ts";

/**
 * Gives up to `limit` more of a partner's events their place in the feed.
 *
 * Ids cannot be the cursor: they are drawn before commit, so event 7 may appear after a poller has read 8.
 * A place is given only to an event that has committed, by one reader at a time, so a late one simply comes
 * later. Writers wait for nothing.
 */
export function numberEvents(
  db: Database,
  partnerId: string,
  limit: number,
): Promise<{ last: number; added: number }> {
  const partnersOwn = eq(orderEvents.partnerId, partnerId);
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `change feed of ${partnerId}`);
    const end = await feedEnd(tx, partnerId);
    const after = Math.max(end, await lastLostPlace(tx, partnerId));
    const waiting = tx
      .select({ id: orderEvents.id, rank: sql`row_number() over (order by ${orderEvents.id})`.as("rank") })
      .from(orderEvents)
      .where(and(partnersOwn, isNull(orderEvents.feedPosition), isReal(orderEvents.orderId, partnerId)))
      .orderBy(orderEvents.id)
      .limit(limit)
      .as("waiting");
    const numbered = await tx
      .update(orderEvents)
      .set({ feedPosition: sql`${after} + ${waiting.rank}` })
      .from(waiting)
      .where(eq(orderEvents.id, waiting.id))
      .returning({ id: orderEvents.id });
    return { last: numbered.length > 0 ? after + numbered.length : end, added: numbered.length };
  });
}
