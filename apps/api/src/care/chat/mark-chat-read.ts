import { and, eq, gt } from "drizzle-orm";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { chatMessages, chats } from "./tables.ts";

/** The office shares one inbox: what one colleague has read, all have. A late call never makes more unread. */
export function markChatRead(
  db: Database,
  partnerId: string,
  orderId: string,
  messageId: number,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockOrder(tx, partnerId, orderId);
    const unread = await tx.$count(
      chatMessages,
      and(
        eq(chatMessages.orderId, orderId),
        eq(chatMessages.side, "customer"),
        gt(chatMessages.id, messageId),
      ),
    );
    const changed = await tx
      .update(chats)
      .set({ unread })
      .where(and(eq(chats.orderId, orderId), gt(chats.unread, unread)))
      .returning();
    if (changed.length > 0) await announce(tx, { partnerId, topic: "chats", orderId });
  });
}
