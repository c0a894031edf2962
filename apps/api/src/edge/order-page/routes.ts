import { success, successSchema } from "@hamper/domain/answer";
import { CustomerAction } from "@hamper/domain/order-links/customer-action";
import { Tracking } from "@hamper/domain/order-links/tracking";
import { referenceOf } from "@hamper/domain/orders/order";
import { CustomerOrder } from "@hamper/domain/orders/order-view";
import { Availability, AvailabilityQuery } from "@hamper/domain/scheduling/availability";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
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
  const anyone = { access: "public" } as const;

  api.get(
    "/api/order-links/:token",
    { config: anyone, schema: { params: LinkParams, response: { 200: successSchema(CustomerOrder) } } },
    async ({ params }) => {
      const { order } = await orderAtLink(db, params.token);
      return success(v.parse(CustomerOrder, orderView(config, order)));
    },
  );

  api.get(
    "/api/order-links/:token/tracking",
    { config: anyone, schema: { params: LinkParams, response: { 200: successSchema(Tracking) } } },
    async ({ params }) => {
      const { order } = await orderAtLink(db, params.token);
      return success(await trackOrder(installation, order));
    },
  );

  api.get(
    "/api/order-links/:token/availability",
    {
      config: anyone,
      schema: {
        params: LinkParams,
        querystring: v.pick(AvailabilityQuery, ["pickupDate", "pickupTime"]),
        response: { 200: successSchema(Availability) },
      },
    },
    async ({ params, query }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      return success(await otherSlots(installation, caller.partner, order, query));
    },
  );

  api.post(
    "/api/order-links/:token/actions",
    {
      config: anyone,
      schema: { params: LinkParams, body: CustomerAction, response: { 200: successSchema(CustomerOrder) } },
    },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      const changed = await actAsCustomer(installation, caller, order.id, body);
      return success(v.parse(CustomerOrder, orderView(config, changed)));
    },
  );

  api.register((scope) => liveRoute(scope, installation));

  api.get(
    "/api/order-links/:token/calendar.ics",
    { config: anyone, schema: { params: LinkParams } },
    async ({ params }, reply) => {
      const { caller, order } = await orderAtLink(db, params.token);
      reply
        .type("text/calendar; charset=utf-8")
        .header("content-disposition", `attachment; filename="${referenceOf(order.number)}.ics"`);
      return orderCalendar(config, caller.partner, order);
    },
  );
}
