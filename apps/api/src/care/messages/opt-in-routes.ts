import { orderAtLink } from "../../orders/links/order-at-link.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readMessageSwitch } from "./message-switch.ts";
import { setOptIn } from "./record-opt-in.ts";
import { readOptIn } from "./whatsapp-opt-in.ts";

export function optInRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/orders/:id/whatsapp-opt-in", async ({ caller: { partner }, params }) =>
    readOptIn(installation, partner, await findOrder(db, partner.id, params.id)),
  );

  api.handle("PUT /api/orders/:id/whatsapp-opt-in", async ({ caller, params, body }) => {
    const order = await findOrder(db, caller.partner.id, params.id);
    await setOptIn(installation, caller, order, body.optedIn);
    return readOptIn(installation, caller.partner, order);
  });

  api.handle("POST /api/order-links/:token/whatsapp-opt-in", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await setOptIn(installation, caller, order, body.optedIn);
    return readMessageSwitch(installation, caller.partner, order);
  });
}
