import { success, successSchema } from "@hamper/domain/answer";
import { ratesFor } from "@hamper/domain/billing/rates";
import { Worksheet } from "@hamper/domain/billing/worksheet";
import { Statement } from "@hamper/domain/invoices/statement";
import * as v from "valibot";
import { findOrder } from "../../orders/records/find-orders.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoiceLinksOf } from "../invoices/find-invoices.ts";
import { ledgerOf } from "../payments/ledger-of.ts";

export function billingRoutes(api: Api, { db }: Installation): void {
  const office = { access: "office" } as const;

  api.get(
    "/api/orders/:id/worksheet",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(Worksheet) } } },
    async ({ caller: { partner }, params }) => {
      const order = await findOrder(db, partner.id, params.id);
      return success(
        v.parse(Worksheet, { ...order, rates: ratesFor(order, partner.settings), priced: order }),
      );
    },
  );

  api.get(
    "/api/orders/:id/statement",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(Statement) } } },
    async ({ caller, params }) => {
      const order = await findOrder(db, caller.partner.id, params.id);
      return success({ entries: await ledgerOf(db, order), invoices: await invoiceLinksOf(db, order) });
    },
  );
}
