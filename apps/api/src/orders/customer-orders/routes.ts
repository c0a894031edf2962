import { success, successSchema } from "@hamper/domain/answer";
import { MobileOrLandline } from "@hamper/domain/customers/contact";
import { CodeRequest, LoggedIn, LogInGuess, SentCode } from "@hamper/domain/customers/verification";
import { OrderView } from "@hamper/domain/orders/order-view";
import { OtherOrders } from "@hamper/domain/orders/other-orders";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderView } from "../records/order-view.ts";
import { lastVerifiedOrder, otherOrders } from "./customer-orders.ts";
import { logIn, sendLogInCode } from "./log-in.ts";

export function customerOrderRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;
  const office = { access: "office" } as const;

  api.get(
    "/api/customers/last-order",
    {
      config: office,
      schema: {
        querystring: v.object({ phone: MobileOrLandline }),
        response: { 200: successSchema(v.nullable(OrderView)) },
      },
    },
    async ({ caller, query }) => {
      const order = await lastVerifiedOrder(db, caller.partner.id, query.phone);
      return success(order ? orderView(config, order) : null);
    },
  );

  api.get(
    "/api/orders/:id/other-orders",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(OtherOrders) } } },
    async ({ caller, params }) => {
      const { total, newest } = await otherOrders(db, caller.partner.id, params.id);
      return success({ total, newest: newest.map((order) => orderView(config, order)) });
    },
  );

  api.post(
    "/api/log-in/send",
    {
      config: { access: "public" },
      schema: { body: CodeRequest, response: { 200: successSchema(SentCode) } },
    },
    async ({ caller, body, ip }) => success(await sendLogInCode(installation, caller.partner, body, ip)),
  );

  api.post(
    "/api/log-in/check",
    {
      config: { access: "public" },
      schema: { body: LogInGuess, response: { 200: successSchema(LoggedIn) } },
    },
    async ({ caller, body }) => success(await logIn(installation, caller.partner, body)),
  );
}
