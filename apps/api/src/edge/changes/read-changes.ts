import { setImmediate } from "node:timers/promises";
import { success } from "@hamper/domain/answer";
import type { FeedEntry, FeedPage, FeedQuery } from "@hamper/domain/orders/change-feed";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, gt, inArray } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { findOrders } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { isLostPlace } from "../restores/feed-end.ts";
import { numberEvents } from "./number-events.ts";

const catchUpBatch = 5000;

/** What has happened to a partner's orders since the cursor, oldest first. */
export async function readChanges(
  installation: Installation,
  partner: Partner,
  { cursor, limit }: FeedQuery,
): Promise<FeedPage> {
  const { db } = installation;
  if (cursor === "latest")
    return { ...success([]), nextCursor: `${await numberAll(db, partner.id)}`, hasMore: false };

  const seen = Number(cursor);
  const { last } = await numberEvents(db, partner.id, limit + 1);
  if (seen > last || (await isLostPlace(db, partner.id, seen)))
    throw new Refusal("conflict", m.changes_cursor_ahead(), "cursor");
  const entries = last > seen ? await entriesAfter(installation, partner, seen, limit) : [];
  const end = entries.at(-1)?.position ?? seen;
  return { ...success(entries), nextCursor: `${end}`, hasMore: end < last };
}

async function numberAll(db: Database, partnerId: string): Promise<number> {
  const { last, added } = await numberEvents(db, partnerId, catchUpBatch);
  if (added < catchUpBatch) return last;
  // The embedded database runs in this process, which has other requests to answer.
  await setImmediate();
  return numberAll(db, partnerId);
}

async function entriesAfter(
  { db, config }: Installation,
  partner: Partner,
  seen: number,
  limit: number,
): Promise<FeedEntry[]> {
  const events = await db
    .select()
    .from(orderEvents)
    .where(and(eq(orderEvents.partnerId, partner.id), gt(orderEvents.feedPosition, seen)))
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
      details,
    };
    return order ? { ...entry, order } : [];
  });
}
