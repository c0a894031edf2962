import { type Success, success, successSchema } from "@hamper/domain/answer";
import { OrderView } from "@hamper/domain/orders/order-view";
import { CreditRequest, PaymentRequest, RefundRequest } from "@hamper/domain/payments/payment";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type KeyedPosting, recordPayment } from "./record-payment.ts";

export function paymentRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;
  const oneOrder = { params: IdParams, response: { 200: successSchema(OrderView) } };

  api.post(
    "/api/orders/:id/payments",
    { config: { access: "office" }, schema: { ...oneOrder, body: PaymentRequest } },
    ({ caller, params, body }) => record(caller, params.id, { kind: "payment", ...body }),
  );

  api.post(
    "/api/orders/:id/refunds",
    { config: { access: "money" }, schema: { ...oneOrder, body: RefundRequest } },
    ({ caller, params, body }) => record(caller, params.id, { kind: "refund", ...body }),
  );

  api.post(
    "/api/orders/:id/credits",
    { config: { access: "money" }, schema: { ...oneOrder, body: CreditRequest } },
    ({ caller, params, body }) => record(caller, params.id, { kind: "credit", ...body }),
  );

  async function record(caller: Caller, id: string, posting: KeyedPosting): Promise<Success<OrderView>> {
    const order = await db.transaction(async (tx) =>
      recordPayment(installation, tx, caller, await lockOrder(tx, caller.partner.id, id), posting),
    );
    return success(orderView(config, order));
  }
}
