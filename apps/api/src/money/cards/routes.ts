import { success, successSchema } from "@hamper/domain/answer";
import { CardPayments, CardRefundRequest, TestPayment } from "@hamper/domain/cards/card";
import { StripeKeys, StripeSettings } from "@hamper/domain/cards/stripe-keys";
import * as v from "valibot";
import { findOrder } from "../../orders/records/find-orders.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { cardPayments } from "./card-standing.ts";
import { chargeAgain } from "./collect-payment.ts";
import { customerCardRoutes } from "./customer-routes.ts";
import { refundCharge } from "./refund-charge.ts";
import { requireStripeConnection } from "./stripe-connection.ts";
import { failInOurWords } from "./stripe-errors.ts";
import { connectStripe, disconnectStripe, stripeSettings } from "./stripe-settings.ts";
import { listTestPayments, voidTestPayment } from "./test-payments.ts";
import { webhookRoute } from "./webhook-route.ts";

export function cardRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const owner = { access: "payment_credentials" } as const;
  const office = { access: "office" } as const;
  const money = { access: "money" } as const;
  const settings = { 200: successSchema(StripeSettings) };
  const done = { params: IdParams, response: { 200: successSchema(v.null()) } };

  // What this throws goes on to the application's own handler.
  api.setErrorHandler(failInOurWords);

  api.get("/api/stripe", { config: owner, schema: { response: settings } }, async ({ caller }) =>
    success(await stripeSettings(installation, caller.partner)),
  );

  api.put(
    "/api/stripe",
    { config: owner, schema: { body: StripeKeys, response: settings } },
    async ({ caller, body }) => {
      await connectStripe(installation, caller.partner, body);
      return success(await stripeSettings(installation, caller.partner));
    },
  );

  api.delete("/api/stripe", { config: owner, schema: { response: settings } }, async ({ caller }) => {
    await disconnectStripe(installation, caller.partner);
    return success(await stripeSettings(installation, caller.partner));
  });

  api.get(
    "/api/orders/:id/card",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(CardPayments) } } },
    async ({ caller, params }) =>
      success(await cardPayments(installation, await findOrder(db, caller.partner.id, params.id))),
  );

  api.post("/api/orders/:id/card/charges", { config: office, schema: done }, async ({ caller, params }) => {
    const { id } = await findOrder(db, caller.partner.id, params.id);
    await chargeAgain(await requireStripeConnection(installation, caller.partner), id);
    return success(null);
  });

  api.post(
    "/api/card-charges/:id/refunds",
    { config: money, schema: { ...done, body: CardRefundRequest } },
    async ({ caller, params, body }) => {
      await refundCharge(installation, caller, params.id, body);
      return success(null);
    },
  );

  api.get(
    "/api/reports/test-payments",
    { config: money, schema: { response: { 200: successSchema(v.array(TestPayment)) } } },
    async ({ caller }) => success(await listTestPayments(db, caller.partner.id)),
  );

  api.post("/api/card-charges/:id/void", { config: money, schema: done }, async ({ caller, params }) => {
    await voidTestPayment(installation, caller, params.id);
    return success(null);
  });

  api.register(async (scope) => customerCardRoutes(scope, installation));
  api.register(async (scope) => webhookRoute(scope, installation));
}
