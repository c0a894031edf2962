import { success, successSchema } from "@hamper/domain/answer";
import {
  MessageSwitch,
  MessageSwitchChange,
  MessagingStatus,
  OrderMessages,
  TestMessage,
} from "@hamper/domain/messages/message";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { messagingStatus, orderMessages } from "./list-messages.ts";
import { readMessageSwitch, setMessageSwitch } from "./message-switch.ts";
import { optInRoutes } from "./opt-in-routes.ts";
import { reportRoutes } from "./report-routes.ts";
import { resendMessage } from "./resend-message.ts";
import { sendTest } from "./send-test.ts";

export function messageRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const anyone = { access: "public" } as const;
  const office = { access: "office" } as const;
  const managers = { access: "people" } as const;
  const done = { 200: successSchema(v.null()) };
  const messageSwitch = { 200: successSchema(MessageSwitch) };

  api.get(
    "/api/orders/:id/messages",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(OrderMessages) } } },
    async ({ caller, params }) => success(await orderMessages(db, caller.partner.id, params.id)),
  );

  api.post(
    "/api/messages/:id/resend",
    { config: office, schema: { params: IdParams, response: done } },
    async ({ caller, params }) => {
      await resendMessage(installation, caller.partner.id, params.id);
      return success(null);
    },
  );

  api.get(
    "/api/messages/status",
    { config: managers, schema: { response: { 200: successSchema(MessagingStatus) } } },
    async ({ caller }) => success(await messagingStatus(installation, caller.partner.id)),
  );

  api.post(
    "/api/messages/test",
    { config: managers, schema: { body: TestMessage, response: done } },
    async ({ caller, body }) => {
      await sendTest(installation, caller.partner, body);
      return success(null);
    },
  );

  api.get(
    "/api/order-links/:token/message-switch",
    { config: anyone, schema: { params: LinkParams, response: messageSwitch } },
    async ({ params }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      return success(await readMessageSwitch(installation, caller.partner, order));
    },
  );

  api.post(
    "/api/order-links/:token/message-switch",
    { config: anyone, schema: { params: LinkParams, body: MessageSwitchChange, response: messageSwitch } },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await setMessageSwitch(installation, order, body.stopped);
      return success(await readMessageSwitch(installation, caller.partner, order));
    },
  );

  optInRoutes(api, installation);
  reportRoutes(api, installation);
}
