import { ratesFor } from "@hamper/domain/billing/rates";
import { allowedFils } from "@hamper/domain/orders/approval";
import { entriesCounted } from "../../identity/partners/price-list.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoiceLinksOf } from "../invoices/find-invoices.ts";
import { ledgerOf } from "../payments/ledger-of.ts";
import { recordedTwice } from "../payments/recorded-twice.ts";
import { recentUses } from "./count-uses.ts";

export function billingRoutes(api: Api, { db, now }: Installation): void {
  api.handle("GET /api/orders/:id/worksheet", async ({ caller: { partner }, params }) => {
    const order = await findOrder(db, partner.id, params.id);
    return {
      ...order,
      rates: ratesFor(order, {
        services: partner.settings.services,
        priceList: await entriesCounted(db, partner.id, order.items),
      }),
      allowedFils: allowedFils(order),
      priced: order,
    };
  });

  api.handle("GET /api/rate-uses", ({ caller }) => recentUses(db, caller.partner.id, now()));

  api.handle("GET /api/orders/:id/statement", async ({ caller, params }) => {
    const order = await findOrder(db, caller.partner.id, params.id);
    return {
      entries: await ledgerOf(db, order),
      invoices: await invoiceLinksOf(db, order),
      recordedTwice: await recordedTwice(db, order),
    };
  });
}
