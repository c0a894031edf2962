import * as v from "valibot";
import { takesImport } from "../importing/request.ts";
import { maxCommentLength, text } from "../input/fields.ts";
import { DocumentSeries, NumberingRequest } from "../invoices/numbering.ts";
import { OrderView } from "../orders/order-view.ts";
import { CarryOverRequest, Mending } from "../switching/old-order.ts";
import { OrderImport, OrderImportAnswer, UndoneImport } from "../switching/order-imports.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const scope = "orders:import";
const section = "Switching over";

export const switchingRoutes = {
  "POST /api/orders/carry-over": {
    access: "orders",
    scope,
    body: CarryOverRequest,
    status: 201,
    data: OrderView,
    reference: {
      section,
      id: "carryOverOrder",
      summary: "Enter an order that is already in the shop",
      description:
        "It sends no message, and needs no free slot. A repeat with the same key gets the same order. A ticket that another order has is 409.",
    },
  },
  "PATCH /api/orders/:id/carry-over": {
    access: "orders",
    scope,
    params: IdParams,
    body: Mending,
    data: OrderView,
    reference: {
      section,
      id: "mendCarriedOrder",
      summary: "Mend what was entered",
      description:
        "Send only what was wrong. Once the order has been moved, only ticket and paidFils can change.",
    },
  },
  "POST /api/orders/:id/withdraw": {
    access: "books",
    scope,
    params: IdParams,
    body: v.object({ note: v.optional(text(maxCommentLength)) }),
    data: OrderView,
    reference: {
      section,
      id: "withdrawCarriedOrder",
      summary: "Withdraw an order that was entered by mistake",
      description: "Cancels it in silence, reverses its opening balance and frees its ticket.",
    },
  },
  "POST /api/orders/import": {
    access: "orders",
    scope,
    ...takesImport,
    data: OrderImportAnswer,
    reference: { section, id: "importOrders", summary: "Import the orders that are already in the shop" },
  },
  "GET /api/order-imports": {
    access: "books",
    scope,
    data: v.array(OrderImport),
    reference: {
      section,
      id: "listOrderImports",
      summary: "List imports whose orders are still in the shop",
    },
  },
  "POST /api/order-imports/:id/undo": {
    access: "books",
    scope,
    params: IdParams,
    data: UndoneImport,
    reference: {
      section,
      id: "undoOrderImport",
      summary: "Undo an import",
      description: "Withdraws each of its orders, but for those that have since been moved or paid for.",
    },
  },
  "GET /api/document-numbers": {
    access: "books",
    scope: "numbering:write",
    data: v.array(DocumentSeries),
    reference: {
      section,
      id: "getDocumentNumbers",
      summary: "Read the next number of each kind of document",
    },
  },
  "PUT /api/document-numbers": {
    access: "books",
    scope: "numbering:write",
    body: NumberingRequest,
    data: v.array(DocumentSeries),
    reference: {
      section,
      id: "continueDocumentNumbers",
      summary: "Continue the old system's document numbers",
      description:
        "Name the last serial that it issued. After the first document of that kind, another is 409.",
    },
  },
} satisfies Routes;
