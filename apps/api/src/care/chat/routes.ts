import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import {
  Chat,
  ChatMessage,
  ChatQuery,
  ChatRead,
  ChatSummary,
  CustomerChatMessage,
  NewChatMessage,
  UnreadChats,
} from "@hamper/domain/chat/chat";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import { onlyRow } from "../../platform/database/database.ts";
import { type Api, IdempotencyHeaders, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countUnreadChats, listChats } from "./list-chats.ts";
import { markChatRead } from "./mark-chat-read.ts";
import { findMessages, readChat, withoutAuthor } from "./read-chat.ts";
import { sendChatMessage } from "./send-chat-message.ts";
import { chatMessages } from "./tables.ts";

const sending = { headers: IdempotencyHeaders, body: NewChatMessage };

export function chatRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const anyone = { access: "public" } as const;
  const office = { access: "office" } as const;
  const officeOrKey = { access: "orders" } as const;

  api.post(
    "/api/order-links/:token/chat",
    {
      config: anyone,
      schema: { ...sending, params: LinkParams, response: { 201: successSchema(CustomerChatMessage) } },
    },
    async ({ params, body, headers }, reply) => {
      const { caller, order } = await orderAtLink(db, params.token);
      const message = await sendChatMessage(installation, caller, order.id, body, headers["idempotency-key"]);
      reply.code(201);
      return success(withoutAuthor(message));
    },
  );

  api.get(
    "/api/chats",
    { config: officeOrKey, schema: { querystring: ChatQuery, response: { 200: pageSchema(ChatSummary) } } },
    ({ caller, query }) => listChats(db, caller.partner.id, query),
  );

  api.get(
    "/api/chats/unread",
    { config: office, schema: { response: { 200: successSchema(UnreadChats) } } },
    async ({ caller }) => success(await countUnreadChats(db, caller.partner.id)),
  );

  api.get(
    "/api/orders/:id/chat",
    { config: officeOrKey, schema: { params: IdParams, response: { 200: successSchema(Chat) } } },
    async ({ caller, params }) => success(await readChat(installation, caller.partner.id, params.id)),
  );

  api.post(
    "/api/orders/:id/chat",
    {
      config: officeOrKey,
      schema: { ...sending, params: IdParams, response: { 201: successSchema(ChatMessage) } },
    },
    async ({ caller, params, body, headers }, reply) => {
      const { id } = await sendChatMessage(installation, caller, params.id, body, headers["idempotency-key"]);
      reply.code(201);
      return success(onlyRow(await findMessages(db, eq(chatMessages.id, id))));
    },
  );

  api.post(
    "/api/orders/:id/chat/read",
    {
      config: office,
      schema: { params: IdParams, body: ChatRead, response: { 200: successSchema(v.null()) } },
    },
    async ({ caller, params, body }) => {
      await markChatRead(db, caller.partner.id, params.id, body.messageId);
      return success(null);
    },
  );
}
