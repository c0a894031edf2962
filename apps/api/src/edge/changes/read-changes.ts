import { setImmediate } from "node:timers/promises";
import { success } from "@hamper/domain/answer";
import type { FeedEntry, FeedPage, FeedQuery } from "@hamper/domain/orders/change-feed";
import { detailsForChannel } from "@hamper/domain/orders/for-channel";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, between, eq, exists, inArray } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { findOrders } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import { reachedBy } from "../../orders/records/within-channel.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { isLostPlace } from "../restores/feed-end.ts";
import { numberEvents } from "./number-events.ts";

const catchUpBatch = 5000;

/** What has happened to a partner's orders since the cursor, oldest first. */
export async function readChanges(
  installation: Installation,
  caller: Caller,
  { cursor, limit }: FeedQuery,
): Promise<FeedPage> {
  const { db } = installation;
  const { partner } = caller;
  if (cursor === "latest")
    return { ...success([]), nextCursor: `${await numberAll(db, partner.id)}`, hasMore: false };

  const seen = Number(cursor);
  // Few of the changes may be a channel's own.
  const batch = caller.channel ? catchUpBatch : limit + 1;
  const { last, added } = await numberEvents(db, partner.id, batch);
  if (seen > last || (await isLostPlace(db, partner.id, seen)))
    throw new Refusal("conflict", m.changes_cursor_ahead(), "cursor");
  const entries = last > seen ? await entriesBetween(installation, caller, { seen, last, limit }) : [];
  // A page that is not full has passed over all that is numbered, other channels' changes included.
  const end = entries[limit - 1]?.position ?? last;
  return { ...success(entries), nextCursor: `${end}`, hasMore: end < last || added === batch };
}

async function numberAll(db: Database, partnerId: string): Promise<number> {
  const { last, added } = await numberEvents(db, partnerId, catchUpBatch);
  if (added < catchUpBatch) return last;
  // The embedded database runs in this process, which has other requests to answer.
  await setImmediate();
  return numberAll(db, partnerId);
}

async function entriesBetween(
  { db, config }: Installation,
  caller: Caller,
  { seen, last, limit }: { seen: number; last: number; limit: number },
): Promise<FeedEntry[]> {
  const { partner, channel } = caller;
  const isOwn = channel
    ? exists(
        db
          .select({ id: orders.id })
          .from(orders)
          .where(and(eq(orders.id, orderEvents.orderId), reachedBy(caller))),
      )
    : undefined;
  const events = await db
    .select()
    .from(orderEvents)
    .where(
      and(eq(orderEvents.partnerId, partner.id), between(orderEvents.feedPosition, seen + 1, last), isOwn),
    )
    .orderBy(orderEvents.feedPosition)
    .limit(limit);
  const changed = await findOrders(db, partner.id, {
    where: inArray(
      orders.id,
      events.map(({ orderId }) => orderId),
    ),
  });
  const views = new Map(changed.map((order) => [order.id, orderView(config, partner, order)]));
  return events.flatMap(({ feedPosition, orderId, at, event, fromStage, toStage, details }) => {
    const order = views.get(orderId);
    const entry = {
      position: Number(feedPosition),
      at: at.toISOString(),
      event,
      from_stage: fromStage,
      to_stage: toStage,
      details: channel ? detailsForChannel(details) : details,
    };
    return order ? { ...entry, order } : [];
  });
}
