import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, maxCommentLength, maxNameLength, required, text, wholeNumber } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { OrderBrief } from "../orders/order-brief.ts";
import type { Actor } from "../people/actor.ts";

/** A chat is read whole, so it has an end. */
export const maxChatMessages = 500;

const chatSides = ["customer", "laundry"] as const;
export type ChatSide = (typeof chatSides)[number];

export const NewChatMessage = v.object({
  text: required(text(maxCommentLength), m.chat_text_required),
  /** Only an API key chooses its side. */
  from: v.optional(v.picklist(chatSides)),
});
export type NewChatMessage = v.InferOutput<typeof NewChatMessage>;

/** A key relays its own customer's words, as a marketplace does, unless it says that it speaks for the laundry. */
export function sideOf(actor: Actor, claimed: ChatSide = "customer"): ChatSide {
  if (actor.kind === "api_key") return claimed;
  return actor.kind === "customer" ? "customer" : "laundry";
}

export const ChatMessage = v.object({
  /** Rises within a chat. */
  id: v.number(),
  from: v.picklist(chatSides),
  /** The person or the API key that wrote it. Null for the customer's own page. */
  author: v.nullable(v.string()),
  text: v.string(),
  createdAt: v.string(),
});
export type ChatMessage = v.InferOutput<typeof ChatMessage>;

/** The customer hears from the laundry, not from its staff or its keys by name. */
export const CustomerChatMessage = v.pick(ChatMessage, ["id", "from", "text", "createdAt"]);
export type CustomerChatMessage = v.InferOutput<typeof CustomerChatMessage>;

/** Why the customer would never read another message. */
const closures = ["lapsed", "erased"] as const;
export type ChatClosure = (typeof closures)[number];

export const closureWords: Record<ChatClosure, () => string> = {
  lapsed: m.chat_closed_lapsed,
  erased: m.chat_closed_erased,
};

/** `unread` counts the customer's messages that nobody in the office has seen. */
export const Chat = v.object({
  order: OrderBrief,
  unread: v.number(),
  messages: v.array(ChatMessage),
  closed: v.nullable(v.picklist(closures)),
});
export type Chat = v.InferOutput<typeof Chat>;

export const ChatSummary = v.object({
  order: OrderBrief,
  /** The name of the API key through which the order arrived. */
  via: v.nullable(v.string()),
  unread: v.number(),
  lastMessage: CustomerChatMessage,
});
export type ChatSummary = v.InferOutput<typeof ChatSummary>;

export const ChatQuery = v.object({
  ...Paging.entries,
  q: v.optional(line(maxNameLength)),
  only: v.optional(v.picklist(["unread", "marketplace"])),
});
export type ChatQuery = v.InferOutput<typeof ChatQuery>;

/** How many chats have unread messages: all of them, and those of orders that came through a key. */
export const UnreadChats = v.object({ total: v.number(), marketplace: v.number() });
export type UnreadChats = v.InferOutput<typeof UnreadChats>;

/** Names the last message that was on screen, so that one arriving meanwhile stays unread. */
export const ChatRead = v.object({ messageId: wholeNumber(1, Number.MAX_SAFE_INTEGER) });
