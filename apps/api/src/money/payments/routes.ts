import type { OrderView } from "@hamper/domain/orders/order-view";
import { checkOwnMoney } from "@hamper/domain/payments/channel-method";
import { withoutPersonalData } from "@hamper/domain/privacy/erase";
import { type Caller, lacksScope } from "../../identity/access/caller.ts";
import { findOrder, lockOrder } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { correctEntry } from "./correct-entry.ts";
import { ledgerOf } from "./ledger-of.ts";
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

  api.handle("GET /api/orders/:id/entries", async ({ caller, params }) =>
    ledgerOf(db, await findOrder(db, caller.partner.id, params.id)),
  );

  api.handle("POST /api/orders/:id/corrections", async ({ caller, params, body }) => {
    const id = params.id.toLowerCase();
    const { orderId = id, ...correction } = body;
    const order = await db.transaction(async (tx) => {
      const lock = (one: string): Promise<StoredOrder> => lockOrder(tx, caller.partner.id, one);
      // Two corrections in opposite directions must take their locks in the same order.
      if (orderId < id) await lock(orderId);
      const before = await lock(id);
      const rightOrder = orderId === id ? undefined : await lock(orderId);
      return correctEntry(installation, tx, caller, before, { ...correction, rightOrder });
    });
    return orderView(config, caller.partner, asShownTo(caller, order));
  });

  async function record(caller: Caller, id: string, posting: KeyedPosting): Promise<OrderView> {
    checkOwnMoney(caller, "method" in posting ? posting.method : null);
    const order = await db.transaction(async (tx) =>
      recordPayment(installation, tx, caller, await lockOrder(tx, caller.partner.id, id), posting),
    );
    return orderView(config, caller.partner, asShownTo(caller, order));
  }
}

/** A key that may neither read nor write orders learns the amounts, and nothing of the customer. */
function asShownTo(caller: Caller, order: StoredOrder): StoredOrder {
  if (!lacksScope(caller, "orders:read") || !lacksScope(caller, "orders:write")) return order;
  const { contact, ...rest } = withoutPersonalData(order);
  return { ...order, ...rest, contact: { ...contact, firstName: "", company: null } };
}
