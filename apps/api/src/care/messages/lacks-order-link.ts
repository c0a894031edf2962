import type { MessageStatus } from "@hamper/domain/messages/message-status";
import { and, eq, inArray, isNull, ne } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import { messages } from "./tables.ts";

const goneOrGoing: MessageStatus[] = ["queued", "sending", "sent", "delivered"];

/** A customer gets the link on the confirmation of a booking that they made themselves, by email, or by WhatsApp. */
export async function lacksOrderLink(db: Database, { trial }: Config, order: StoredOrder): Promise<boolean> {
  const isRepeat = and(eq(seriesOrders.orderId, order.id), ne(seriesOrders.seriesId, order.id));
  if (order.source === "online" && (await db.$count(seriesOrders, isRepeat)) === 0) return false;

  const carriesLink = and(
    eq(messages.orderId, order.id),
    isNull(messages.personId),
    ne(messages.channel, "sms"),
    // A trial sends no link, but shows what a live installation would say.
    inArray(messages.status, trial ? ["test"] : goneOrGoing),
  );
  return (await db.$count(messages, carriesLink)) === 0;
}
