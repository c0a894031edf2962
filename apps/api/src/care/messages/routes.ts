import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { messagingStatus, orderMessages } from "./list-messages.ts";
import { readMessageSwitch, setMessageSwitch } from "./message-switch.ts";
import { optInRoutes } from "./opt-in-routes.ts";
import { reportRoutes } from "./report-routes.ts";
import { resendMessage } from "./resend-message.ts";
import { sendTest } from "./send-test.ts";

export function messageRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/orders/:id/messages", ({ caller, params }) =>
    orderMessages(installation, caller.partner.id, params.id),
  );

  api.handle("POST /api/messages/:id/resend", ({ caller, params }) =>
    resendMessage(installation, caller.partner.id, params.id),
  );

  api.handle("GET /api/messages/status", ({ caller }) => messagingStatus(installation, caller.partner.id));

  api.handle("POST /api/messages/test", ({ caller, body }) => sendTest(installation, caller.partner, body));

  api.handle("GET /api/order-links/:token/message-switch", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    return readMessageSwitch(installation, caller.partner, order);
  });

  api.handle("POST /api/order-links/:token/message-switch", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await setMessageSwitch(installation, order, body.stopped);
    return readMessageSwitch(installation, caller.partner, order);
  });

  optInRoutes(api, installation);
  reportRoutes(api, installation);
}
