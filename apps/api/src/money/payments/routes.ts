import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type KeyedPosting, recordPayment } from "./record-payment.ts";

export function paymentRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;

  api.handle("POST /api/orders/:id/payments", ({ caller, params, body }) =>
    record(caller, params.id, { kind: "payment", ...body }),
  );

  api.handle("POST /api/orders/:id/refunds", ({ caller, params, body }) =>
    record(caller, params.id, { kind: "refund", ...body }),
  );

  api.handle("POST /api/orders/:id/credits", ({ caller, params, body }) =>
    record(caller, params.id, { kind: "credit", ...body }),
  );

  async function record(caller: Caller, id: string, posting: KeyedPosting): Promise<OrderView> {
    const order = await db.transaction(async (tx) =>
      recordPayment(installation, tx, caller, await lockOrder(tx, caller.partner.id, id), posting),
    );
    return orderView(config, caller.partner, order);
  }
}
