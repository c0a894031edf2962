import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderView } from "../records/order-view.ts";
import { lastVerifiedOrder, otherOrders } from "./customer-orders.ts";
import { logIn, sendLogInCode } from "./log-in.ts";

export function customerOrderRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;

  api.handle("GET /api/customers/last-order", async ({ caller, query }) => {
    const order = await lastVerifiedOrder(db, caller.partner.id, query.phone);
    return order ? orderView(config, caller.partner, order) : null;
  });

  api.handle("GET /api/orders/:id/other-orders", async ({ caller, params }) => {
    const { newest, ...rest } = await otherOrders(db, caller.partner.id, params.id);
    return { ...rest, newest: newest.map((order) => orderView(config, caller.partner, order)) };
  });

  api.handle("POST /api/log-in/send", ({ caller, body, ip }) =>
    sendLogInCode(installation, caller.partner, body, ip),
  );

  api.handle("POST /api/log-in/check", ({ caller, body }) => logIn(installation, caller.partner, body));
}
