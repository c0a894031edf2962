import { pageSchema } from "../answer.ts";
import {
  Chat,
  ChatMessage,
  ChatQuery,
  ChatRead,
  ChatSummary,
  CustomerChatMessage,
  NewChatMessage,
  UnreadChats,
} from "../chat/chat.ts";
import { IdempotencyHeaders, IdParams, LinkParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const chatRoutes = {
  "GET /api/chats": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    query: ChatQuery,
    answer: pageSchema(ChatSummary),
    reference: { section: "Chat", id: "listChats", summary: "List chats" },
  },
  "GET /api/chats/unread": { access: "office", data: UnreadChats },
  "GET /api/orders/:id/chat": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    params: IdParams,
    data: Chat,
    reference: { section: "Chat", id: "getChat", summary: "Read an order's chat" },
  },
  "POST /api/orders/:id/chat": {
    access: "orders",
    scope: "orders:write",
    forChannels: true,
    params: IdParams,
    headers: IdempotencyHeaders,
    body: NewChatMessage,
    status: 201,
    data: ChatMessage,
    reference: { section: "Chat", id: "sendChatMessage", summary: "Write in an order's chat" },
  },
  "POST /api/orders/:id/chat/read": { access: "office", params: IdParams, body: ChatRead, data: Nothing },
  "POST /api/order-links/:token/chat": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    headers: IdempotencyHeaders,
    body: NewChatMessage,
    status: 201,
    data: CustomerChatMessage,
  },
} satisfies Routes;
