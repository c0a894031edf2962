import { eq } from "drizzle-orm";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import { onlyRow } from "../../platform/database/database.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countUnreadChats, listChats } from "./list-chats.ts";
import { markChatRead } from "./mark-chat-read.ts";
import { findMessages, readChat, withoutAuthor } from "./read-chat.ts";
import { sendChatMessage } from "./send-chat-message.ts";
import { chatMessages } from "./tables.ts";

export function chatRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("POST /api/order-links/:token/chat", async ({ params, body, headers }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const message = await sendChatMessage(installation, caller, order.id, body, headers["idempotency-key"]);
    return withoutAuthor(message);
  });

  api.handle("GET /api/chats", ({ caller, query }) => listChats(db, caller, query));

  api.handle("GET /api/chats/unread", ({ caller }) => countUnreadChats(db, caller.partner.id));

  api.handle("GET /api/orders/:id/chat", ({ caller, params }) =>
    readChat(installation, caller.partner.id, params.id),
  );

  api.handle("POST /api/orders/:id/chat", async ({ caller, params, body, headers }) => {
    const { id } = await sendChatMessage(installation, caller, params.id, body, headers["idempotency-key"]);
    return onlyRow(await findMessages(db, eq(chatMessages.id, id)));
  });

  api.handle("POST /api/orders/:id/chat/read", ({ caller, params, body }) =>
    markChatRead(db, caller.partner.id, params.id, body.messageId),
  );
}
