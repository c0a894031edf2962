import { closureWords, maxChatMessages, type NewChatMessage, sideOf } from "@hamper/domain/chat/chat";
import { isChatNews } from "@hamper/domain/messages/occasions";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { closureOf } from "./closure-of.ts";
import { type ChatMessageRow, chatMessages, chats } from "./tables.ts";

export type ChatNews = { partner: Partner; order: StoredOrder };

/** The laundry has written something of which the customer should hear. */
export const chatAnswered = defineEvent<ChatNews>("chat answered");

const chatting = { name: "chat messages", uses: 20, minutes: 5 };

/** Adds a message to an order's chat. A repeat with the same idempotency key gets the first one back. */
export async function sendChatMessage(
  installation: Installation,
  { partner, actor }: Caller,
  orderId: string,
  { text, from }: NewChatMessage,
  idempotencyKey?: string,
): Promise<ChatMessageRow> {
  const writer = "id" in actor ? actor.id : actor.kind;
  if (actor.kind !== "person") await countAgainstLimit(installation, chatting, `${writer} ${orderId}`);
  const requestKey = idempotencyKey ? fingerprint(`${writer} ${idempotencyKey}`) : null;

  return installation.db.transaction(async (tx) => {
    // The lock makes a chat's messages commit in the order of their ids.
    const order = await lockOrder(tx, partner.id, orderId);
    const earlier = await tx
      .select()
      .from(chatMessages)
      .where(eq(chatMessages.orderId, order.id))
      .orderBy(chatMessages.id);
    const repeated = requestKey ? earlier.find((message) => message.requestKey === requestKey) : undefined;
    if (repeated?.text === text) return repeated;
    if (repeated) throw new Refusal("idempotency_mismatch", m.chat_key_reused());
    const closed = await closureOf(tx, order, installation.now());
    // A key may have its own way to the customer.
    if (closed === "erased" || (closed && actor.kind !== "api_key"))
      throw new Refusal("conflict", closureWords[closed]());
    if (earlier.length >= maxChatMessages) {
      throw new Refusal("conflict", m.chat_full({ limit: maxChatMessages }));
    }

    const message = await tx
      .insert(chatMessages)
      .values({
        orderId: order.id,
        side: sideOf(actor, from),
        personId: actor.kind === "person" ? actor.id : null,
        apiKeyId: actor.kind === "api_key" ? actor.id : null,
        text,
        requestKey,
        createdAt: installation.now(),
      })
      .returning()
      .then(onlyRow);
    await bringToTop(tx, order, message);
    if (!closed && isChatNews(order, message, earlier.at(-1)))
      await publish(installation, tx, chatAnswered, { partner, order });
    await announce(tx, { partnerId: partner.id, topic: "chats", orderId: order.id });
    return message;
  });
}

async function bringToTop(tx: Database, order: StoredOrder, message: ChatMessageRow): Promise<void> {
  const unread = message.side === "customer" ? 1 : 0;
  const lastMessageId = message.id;
  await tx
    .insert(chats)
    .values({
      orderId: order.id,
      partnerId: order.partnerId,
      marketplace: order.apiKeyId !== null || order.channelId !== null,
      lastMessageId,
      unread,
    })
    .onConflictDoUpdate({
      target: chats.orderId,
      set: { lastMessageId, unread: sql`${chats.unread} + excluded.unread` },
    });
}
