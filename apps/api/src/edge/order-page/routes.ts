import { referenceOf } from "@hamper/domain/orders/order";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import { orderCalendar } from "../../orders/links/order-calendar.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { actAsCustomer } from "./act-as-customer.ts";
import { liveRoute } from "./live-route.ts";
import { otherSlots } from "./other-slots.ts";
import { trackOrder } from "./track-order.ts";

export function orderLinkRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;

  api.handle("GET /api/order-links/:token", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    return orderView(config, caller.partner, order);
  });

  api.handle("GET /api/order-links/:token/tracking", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    return trackOrder(installation, caller.partner, order);
  });

  api.handle("GET /api/order-links/:token/availability", async ({ params, query }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    return otherSlots(installation, caller.partner, order, query);
  });

  api.handle("POST /api/order-links/:token/actions", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const changed = await actAsCustomer(installation, caller, order.id, body);
    return orderView(config, caller.partner, changed);
  });

  api.register((scope) => liveRoute(scope, installation));

  api.handle("GET /api/order-links/:token/calendar.ics", async ({ params }, reply) => {
    const { caller, order } = await orderAtLink(db, params.token);
    reply
      .type("text/calendar; charset=utf-8")
      .header("content-disposition", `attachment; filename="${referenceOf(order.number)}.ics"`);
    return orderCalendar(config, caller.partner, order);
  });
}
