import type { Page } from "@hamper/domain/answer";
import type { ChatQuery, ChatSummary, UnreadChats } from "@hamper/domain/chat/chat";
import { and, count, desc, eq, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { channels } from "../../identity/channels/tables.ts";
import { matching } from "../../orders/records/list-orders.ts";
import { briefColumns, orderBrief } from "../../orders/records/order-brief.ts";
import { orders } from "../../orders/records/tables.ts";
import { reachedBy } from "../../orders/records/within-channel.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { beforeCursor, pageOf } from "../../platform/database/paging.ts";
import { withoutAuthor } from "./read-chat.ts";
import { chatMessages, chats } from "./tables.ts";

/** Spelled as the partial indexes are, so that the planner uses them. */
const only = { unread: sql`${chats.unread} > 0`, marketplace: sql`${chats.marketplace}` };

/** The chat with the newest message comes first. */
export async function listChats(db: Database, caller: Caller, query: ChatQuery): Promise<Page<ChatSummary>> {
  const rows = await db
    .select({
      cursor: chats.lastMessageId,
      unread: chats.unread,
      via: sql<string | null>`coalesce(${channels.name}, ${apiKeys.name})`,
      order: briefColumns,
      message: chatMessages,
    })
    .from(chats)
    .innerJoin(orders, eq(orders.id, chats.orderId))
    .innerJoin(chatMessages, eq(chatMessages.id, chats.lastMessageId))
    .leftJoin(apiKeys, eq(apiKeys.id, orders.apiKeyId))
    .leftJoin(channels, eq(channels.id, orders.channelId))
    .where(
      and(
        eq(chats.partnerId, caller.partner.id),
        reachedBy(caller),
        query.only && only[query.only],
        matching({ q: query.q }),
        beforeCursor(chats.lastMessageId, query),
      ),
    )
    .orderBy(desc(chats.lastMessageId))
    .limit(query.limit + 1);
  return pageOf(rows, query, ({ order, via, unread, message }) => ({
    order: orderBrief(order),
    via,
    unread,
    lastMessage: withoutAuthor(message),
  }));
}

export function countUnreadChats(db: Database, partnerId: string): Promise<UnreadChats> {
  return db
    .select({ total: count(), marketplace: count(sql`nullif(${chats.marketplace}, false)`) })
    .from(chats)
    .where(and(eq(chats.partnerId, partnerId), only.unread))
    .then(onlyRow);
}
