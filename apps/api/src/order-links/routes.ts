import { success, successSchema } from "@hamper/domain/answer";
import { referenceOf } from "@hamper/domain/orders/order";
import { CustomerOrder } from "@hamper/domain/orders/order-view";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { orderView } from "../orders/order-view.ts";
import { LinkParams, orderAtLink } from "./order-at-link.ts";
import { orderCalendar } from "./order-calendar.ts";

export function orderLinkRoutes(api: Api, { db, config }: Installation): void {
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
