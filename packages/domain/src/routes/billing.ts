import * as v from "valibot";
import { Worksheet } from "../billing/worksheet.ts";
import { papers } from "../invoices/paper.ts";
import { Statement } from "../invoices/statement.ts";
import { OrderView } from "../orders/order-view.ts";
import { CorrectionRequest } from "../payments/correction.ts";
import { CreditRequest, EntryView, PaymentRequest, RefundRequest } from "../payments/payment.ts";
import { Uses } from "../tiles/tiles.ts";
import { IdParams, LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const LinkedInvoiceParams = v.object({ ...LinkParams.entries, number: v.string() });

export const billingRoutes = {
  "GET /api/orders/:id/worksheet": { access: "office", params: IdParams, data: Worksheet },
  "GET /api/rate-uses": { access: "office", data: Uses },
  "GET /api/orders/:id/statement": { access: "office", params: IdParams, data: Statement },
  "POST /api/orders/:id/payments": {
    access: "orders",
    scope: "payments:write",
    forChannels: true,
    params: IdParams,
    body: PaymentRequest,
    data: OrderView,
    reference: {
      section: "Money",
      id: "recordPayment",
      summary: "Record a payment",
      description:
        "Up to the balance due. One that comes before the handover is invoiced at once. A channel's key records only what the channel took, with the method `channel`.",
    },
  },
  "POST /api/orders/:id/refunds": {
    access: "books",
    scope: "refunds:write",
    forChannels: true,
    params: IdParams,
    body: RefundRequest,
    data: OrderView,
    reference: {
      section: "Money",
      id: "recordRefund",
      summary: "Record a refund",
      description:
        "Up to what was paid by that method. After the handover, anything beyond an overpayment lowers the bill too. A channel's key records only what the channel gave back, with the method `channel`.",
    },
  },
  "POST /api/orders/:id/credits": {
    access: "books",
    scope: "refunds:write",
    params: IdParams,
    body: CreditRequest,
    data: OrderView,
    reference: {
      section: "Money",
      id: "giveCredit",
      summary: "Give credit",
      description: "Lowers a delivered order's bill, with a credit note. No money moves.",
    },
  },
  "GET /api/orders/:id/entries": {
    access: "books",
    scope: "journal:read",
    params: IdParams,
    data: v.array(v.omit(EntryView, ["takenBy"])),
    reference: {
      section: "Money",
      id: "listEntries",
      summary: "List an order's payments, refunds and credits",
      description: "In the order in which they were written. Mistakes stay, beside their reversals.",
    },
  },
  "POST /api/orders/:id/corrections": {
    access: "books",
    scope: "refunds:write",
    params: IdParams,
    body: CorrectionRequest,
    data: OrderView,
    reference: {
      section: "Money",
      id: "correctEntry",
      summary: "Correct a payment, a refund or a credit",
      description:
        "Reverses the entry and posts the right one, both under the person and the time of the mistake. An online card's entries cannot be corrected.",
    },
  },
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
