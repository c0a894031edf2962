import {
  MessageSwitch,
  MessageSwitchChange,
  MessagingStatus,
  OrderMessages,
  TestMessage,
} from "../messages/message.ts";
import { OptInChange, WhatsappOptIn } from "../messages/whatsapp-opt-in.ts";
import { IdParams, LinkParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const messageRoutes = {
  "GET /api/orders/:id/messages": { access: "office", params: IdParams, data: OrderMessages },
  "POST /api/messages/:id/resend": { access: "office", params: IdParams, data: Nothing },
  "GET /api/messages/status": { access: "people", data: MessagingStatus },
  "POST /api/messages/test": { access: "people", body: TestMessage, data: Nothing },
  "GET /api/orders/:id/whatsapp-opt-in": {
    access: "orders",
    scope: "messages:read",
    forChannels: true,
    params: IdParams,
    data: WhatsappOptIn,
    reference: { section: "Orders", id: "getWhatsappOptIn", summary: "Read the customer's WhatsApp opt-in" },
  },
  "PUT /api/orders/:id/whatsapp-opt-in": {
    access: "orders",
    scope: "messages:write",
    forChannels: true,
    params: IdParams,
    body: OptInChange,
    data: WhatsappOptIn,
    reference: {
      section: "Orders",
      id: "setWhatsappOptIn",
      summary: "Give or withdraw the customer's WhatsApp opt-in",
      description:
        "It covers every order with that phone number. Ask the customer first, naming the laundry.",
    },
  },
  "GET /api/order-links/:token/message-switch": {
    access: "public",
    scope: null,
    params: LinkParams,
    data: MessageSwitch,
  },
  "POST /api/order-links/:token/message-switch": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: MessageSwitchChange,
    data: MessageSwitch,
  },
  "POST /api/order-links/:token/whatsapp-opt-in": {
    access: "public",
    scope: "messages:write",
    params: LinkParams,
    body: OptInChange,
    data: MessageSwitch,
  },
} satisfies Routes;
