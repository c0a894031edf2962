import * as v from "valibot";
import { Worksheet } from "../billing/worksheet.ts";
import { papers } from "../invoices/paper.ts";
import { Statement } from "../invoices/statement.ts";
import { OrderView } from "../orders/order-view.ts";
import { CreditRequest, PaymentRequest, RefundRequest } from "../payments/payment.ts";
import { IdParams, LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const LinkedInvoiceParams = v.object({ ...LinkParams.entries, number: v.string() });

export const billingRoutes = {
  "GET /api/orders/:id/worksheet": { access: "office", params: IdParams, data: Worksheet },
  "GET /api/orders/:id/statement": { access: "office", params: IdParams, data: Statement },
  "POST /api/orders/:id/payments": {
    access: "office",
    params: IdParams,
    body: PaymentRequest,
    data: OrderView,
  },
  "POST /api/orders/:id/refunds": { access: "money", params: IdParams, body: RefundRequest, data: OrderView },
  "POST /api/orders/:id/credits": { access: "money", params: IdParams, body: CreditRequest, data: OrderView },
  "GET /api/order-links/:token/invoices/:number": {
    access: "public",
    scope: null,
    params: LinkedInvoiceParams,
    query: v.object({ paper: v.optional(v.picklist(papers), "a4") }),
    file: "text/html",
  },
  "GET /api/order-links/:token/invoices/:number.pdf": {
    access: "public",
    scope: null,
    params: LinkedInvoiceParams,
    file: "application/pdf",
  },
} satisfies Routes;
