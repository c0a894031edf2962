import { success, successSchema } from "@hamper/domain/answer";
import { MessageSwitch } from "@hamper/domain/messages/message";
import { OptInChange, WhatsappOptIn } from "@hamper/domain/messages/whatsapp-opt-in";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readMessageSwitch } from "./message-switch.ts";
import { setOptIn } from "./record-opt-in.ts";
import { readOptIn } from "./whatsapp-opt-in.ts";

export function optInRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const config = { access: "orders" } as const;
  const response = { 200: successSchema(WhatsappOptIn) };

  api.get(
    "/api/orders/:id/whatsapp-opt-in",
    { config, schema: { params: IdParams, response } },
    async ({ caller: { partner }, params }) =>
      success(await readOptIn(installation, partner, await findOrder(db, partner.id, params.id))),
  );

  api.put(
    "/api/orders/:id/whatsapp-opt-in",
    { config, schema: { params: IdParams, body: OptInChange, response } },
    async ({ caller, params, body }) => {
      const order = await findOrder(db, caller.partner.id, params.id);
      await setOptIn(installation, caller, order, body.optedIn);
      return success(await readOptIn(installation, caller.partner, order));
    },
  );

  api.post(
    "/api/order-links/:token/whatsapp-opt-in",
    {
      config: { access: "public" },
      schema: { params: LinkParams, body: OptInChange, response: { 200: successSchema(MessageSwitch) } },
    },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await setOptIn(installation, caller, order, body.optedIn);
      return success(await readMessageSwitch(installation, caller.partner, order));
    },
  );
}
