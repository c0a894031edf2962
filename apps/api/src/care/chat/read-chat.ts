import type { Chat, ChatMessage, CustomerChatMessage } from "@hamper/domain/chat/chat";
import { fullName } from "@hamper/domain/customers/full-name";
import { and, eq, gt, type SQL } from "drizzle-orm";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { orderBrief } from "../../orders/records/order-brief.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { closureOf } from "./closure-of.ts";
import { type ChatMessageRow, chatMessages, chats } from "./tables.ts";

/** An order's whole chat, oldest first. Reading it marks nothing as read. */
export async function readChat({ db, now }: Installation, partnerId: string, orderId: string): Promise<Chat> {
  const order = await findOrder(db, partnerId, orderId);
  const [chat] = await db.select({ unread: chats.unread }).from(chats).where(eq(chats.orderId, order.id));
  const messages = await findMessages(db, eq(chatMessages.orderId, order.id));
  const closed = await closureOf(db, order, now());
  return { order: orderBrief(order), unread: chat?.unread ?? 0, messages, closed };
}

export async function readCustomerChat(db: Database, orderId: string): Promise<CustomerChatMessage[]> {
  const rows = await db
    .select()
    .from(chatMessages)
    .where(eq(chatMessages.orderId, orderId))
    .orderBy(chatMessages.id);
  return rows.map(withoutAuthor);
}

export async function customerWroteAfter(db: Database, orderId: string, moment: Date): Promise<boolean> {
  const theirs = and(eq(chatMessages.orderId, orderId), eq(chatMessages.side, "customer"));
  return (await db.$count(chatMessages, and(theirs, gt(chatMessages.createdAt, moment)))) > 0;
}

export async function findMessages(db: Database, where: SQL): Promise<ChatMessage[]> {
  const rows = await db
    .select({
      message: chatMessages,
      person: { firstName: people.firstName, lastName: people.lastName },
      keyName: apiKeys.name,
    })
    .from(chatMessages)
    .leftJoin(people, eq(people.id, chatMessages.personId))
    .leftJoin(apiKeys, eq(apiKeys.id, chatMessages.apiKeyId))
    .where(where)
    .orderBy(chatMessages.id);
  return rows.map(({ message, person, keyName }) => ({
    ...withoutAuthor(message),
    author: person ? fullName(person) : keyName,
  }));
}

export function withoutAuthor({ id, side, text, createdAt }: ChatMessageRow): CustomerChatMessage {
  return { id, from: side, text, createdAt: createdAt.toISOString() };
}
