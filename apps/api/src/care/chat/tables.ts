import type { ChatSide } from "@hamper/domain/chat/chat";
import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

export const chatMessages = pgTable(
  "chat_messages",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    side: text().$type<ChatSide>().notNull(),
    personId: uuid().references(() => people.id),
    apiKeyId: uuid().references(() => apiKeys.id),
    /** Words that can be erased. */
    text: text().notNull(),
    /** A fingerprint of the request's `Idempotency-Key`, with its caller. */
    requestKey: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.orderId, table.id)],
);

export type ChatMessageRow = typeof chatMessages.$inferSelect;

/** A row for each order that has messages, so that the inbox and its badge never read them all. */
export const chats = pgTable(
  "chats",
  {
    orderId: uuid()
      .primaryKey()
      .references(() => orders.id),
    partnerId: uuid().notNull(),
    /** The order arrived through an API key. */
    marketplace: boolean().notNull(),
    lastMessageId: bigint({ mode: "number" })
      .notNull()
      .references(() => chatMessages.id),
    /** How many of the customer's latest messages nobody in the office has seen. */
    unread: integer().notNull(),
  },
  (table) => [
    index().on(table.partnerId, table.lastMessageId),
    index("chats_unread").on(table.partnerId, table.lastMessageId).where(sql`unread > 0`),
    index("chats_marketplace").on(table.partnerId, table.lastMessageId).where(sql`marketplace`),
  ],
);
