import type { MessageStatus } from "@hamper/domain/messages/message-status";
import { and, desc, eq, gt, inArray, isNull, ne, or, sql } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orderEvents } from "../../orders/records/tables.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import { messages } from "./tables.ts";

const goneOrGoing: MessageStatus[] = ["queued", "sending", "sent", "delivered"];

/** A customer gets the link on the confirmation of a booking that they made themselves, by email, or by WhatsApp. */
export async function lacksOrderLink(db: Database, { trial }: Config, order: StoredOrder): Promise<boolean> {
  const [replaced] = await db
    .select({ at: orderEvents.at })
    .from(orderEvents)
    .where(and(eq(orderEvents.orderId, order.id), sql`${orderEvents.details} @> '{"newLink": true}'`))
    .orderBy(desc(orderEvents.id))
    .limit(1);
  const isRepeat = and(eq(seriesOrders.orderId, order.id), ne(seriesOrders.seriesId, order.id));
  if (order.source === "online" && !replaced && (await db.$count(seriesOrders, isRepeat)) === 0) return false;

  const carriesLink = and(
    eq(messages.orderId, order.id),
    isNull(messages.personId),
    ne(messages.channel, "sms"),
    // What went before a phone or an email was corrected holds a dead link.
    replaced &&
      or(
        gt(messages.createdAt, replaced.at),
        and(
          eq(messages.createdAt, replaced.at),
          or(eq(messages.kind, "new_link"), eq(messages.status, "queued")),
        ),
      ),
    // A trial sends no link, but shows what a live installation would say.
    inArray(messages.status, trial ? ["test"] : goneOrGoing),
  );
  return (await db.$count(messages, carriesLink)) === 0;
}
