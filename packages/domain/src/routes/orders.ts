import { m } from "@hamper/messages";
import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { Action } from "../orders/action.ts";
import { BookingRequest } from "../orders/booking-request.ts";
import { FeedPage, FeedQuery } from "../orders/change-feed.ts";
import { HistoryEntry } from "../orders/history.ts";
import {
  ExportQuery,
  OrderCounts,
  OrderFilter,
  OrderQuery,
  OrderUpdate,
  Version,
} from "../orders/order-query.ts";
import { BookedOrder, ChangedOrder, OrderView } from "../orders/order-view.ts";
import { QuickFindQuery } from "../search/quick-find.ts";
import { IdempotencyHeaders, IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

/** A key that opens an order by itself must be one that nobody can guess. */
const RandomKeyHeaders = v.looseObject({
  "idempotency-key": v.pipe(
    v.string(),
    v.regex(/^[\da-fA-F]{8}-[\da-fA-F]{4}-4[\da-fA-F]{3}-[\da-fA-F]{4}-[\da-fA-F]{12}$/, () =>
      m.idempotency_not_random(),
    ),
  ),
});

export const orderRoutes = {
  "POST /api/orders": {
    access: "public",
    scope: "orders:write",
    headers: IdempotencyHeaders,
    body: BookingRequest,
    status: 201,
    data: BookedOrder,
    reference: {
      section: "Orders",
      id: "createOrder",
      summary: "Book an order",
      description:
        "The server prices it. A repeat with the same Idempotency-Key gets the order that was already saved, whatever prices are now. With expectedTotalFils or expectedRates, a price that has changed is 409 price_changed, and nothing is saved. Without a key or a sign-in, a verified phone that repeats a booking within the hour gets the first order, with alreadyBooked: see separate.",
    },
  },
  "GET /api/orders/booked": {
    access: "public",
    scope: "orders:write",
    headers: RandomKeyHeaders,
    data: v.nullable(BookedOrder),
    reference: {
      section: "Orders",
      id: "findBookedOrder",
      summary: "Find the order that an Idempotency-Key booked",
      description:
        "For a booking whose answer was lost. The key must be a random (version 4) UUID, since it is all that protects the order. The data is null if nothing was saved.",
    },
  },
  "GET /api/orders": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    query: OrderQuery,
    answer: pageSchema(OrderView),
    reference: {
      section: "Orders",
      id: "listOrders",
      summary: "List orders",
      description: "Newest first, unless sorted. nextCursor is null on the last page.",
    },
  },
  "GET /api/orders/:id": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    params: IdParams,
    data: OrderView,
    reference: { section: "Orders", id: "getOrder", summary: "Read an order" },
  },
  "PUT /api/orders/:id": {
    access: "orders",
    scope: "orders:write",
    forChannels: true,
    params: IdParams,
    body: OrderUpdate,
    answer: ChangedOrder,
    reference: {
      section: "Orders",
      id: "updateOrder",
      summary: "Change the status, or add a note",
      description: "An order may skip stages, but never goes back. The current status again changes nothing.",
    },
  },
  "POST /api/orders/:id/actions": {
    access: "orders",
    scope: "orders:write",
    forChannels: true,
    params: IdParams,
    body: v.intersect([Action, v.object({ version: v.optional(Version) })]),
    answer: ChangedOrder,
    reference: {
      section: "Orders",
      id: "actOnOrder",
      summary: "Take an action",
      description: "Quote, assign, reschedule, edit, itemise, or take the latest move back.",
    },
  },
  "GET /api/orders/:id/history": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    params: IdParams,
    data: v.array(HistoryEntry),
    reference: { section: "Orders", id: "getOrderHistory", summary: "Read an order's history" },
  },
  "GET /api/orders/counts": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    query: OrderFilter,
    data: OrderCounts,
    reference: { section: "Orders", id: "countOrders", summary: "Count orders by status" },
  },
  "GET /api/orders/export.csv": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    query: ExportQuery,
    file: "text/csv",
    reference: { section: "Orders", id: "exportOrders", summary: "Export orders as CSV" },
  },
  "GET /api/changes": {
    access: "orders",
    scope: "orders:read",
    forChannels: true,
    query: FeedQuery,
    answer: FeedPage,
    reference: {
      section: "Orders",
      id: "listChanges",
      summary: "Follow every change",
      description: "Oldest first. Keep nextCursor and send it next time: each change is given exactly once.",
    },
  },
  "GET /api/quick-find": { access: "office", query: QuickFindQuery, data: v.array(OrderView) },
} satisfies Routes;
