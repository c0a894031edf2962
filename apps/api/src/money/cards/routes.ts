import { findOrder } from "../../orders/records/find-orders.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { cardPayments } from "./card-standing.ts";
import { chargeNow } from "./collect-payment.ts";
import { customerCardRoutes } from "./customer-routes.ts";
import { refundCharge } from "./refund-charge.ts";
import { requireStripeConnection } from "./stripe-connection.ts";
import { failInOurWords } from "./stripe-errors.ts";
import { connectStripe, disconnectStripe, stripeSettings } from "./stripe-settings.ts";
import { listTestPayments, voidTestPayment } from "./test-payments.ts";
import { webhookRoute } from "./webhook-route.ts";

export function cardRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  // What this throws goes on to the application's own handler.
  api.setErrorHandler(failInOurWords);

  api.handle("GET /api/stripe", ({ caller }) => stripeSettings(installation, caller.partner));

  api.handle("PUT /api/stripe", async ({ caller, body }) => {
    await connectStripe(installation, caller.partner, body);
    return stripeSettings(installation, caller.partner);
  });

  api.handle("DELETE /api/stripe", async ({ caller }) => {
    await disconnectStripe(installation, caller.partner);
    return stripeSettings(installation, caller.partner);
  });

  api.handle("GET /api/orders/:id/card", async ({ caller, params }) =>
    cardPayments(installation, await findOrder(db, caller.partner.id, params.id)),
  );

  api.handle("POST /api/orders/:id/card/charges", async ({ caller, params }) => {
    const { id } = await findOrder(db, caller.partner.id, params.id);
    await chargeNow(await requireStripeConnection(installation, caller.partner), id);
  });

  api.handle("POST /api/card-charges/:id/refunds", ({ caller, params, body }) =>
    refundCharge(installation, caller, params.id, body),
  );

  api.handle("GET /api/reports/test-payments", ({ caller }) => listTestPayments(db, caller.partner.id));

  api.handle("POST /api/card-charges/:id/void", ({ caller, params }) =>
    voidTestPayment(installation, caller, params.id),
  );

  api.register(async (scope) => customerCardRoutes(scope, installation));
  api.register(async (scope) => webhookRoute(scope, installation));
}
