import * as v from "valibot";
import { CustomerAction } from "../order-links/customer-action.ts";
import { Tracking } from "../order-links/tracking.ts";
import { CustomerOrder } from "../orders/order-view.ts";
import { Availability, AvailabilityQuery } from "../scheduling/availability.ts";
import { LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const orderLinkRoutes = {
  "GET /api/order-links/:token": { access: "public", scope: null, params: LinkParams, data: CustomerOrder },
  "GET /api/order-links/:token/tracking": {
    access: "public",
    scope: null,
    params: LinkParams,
    data: Tracking,
  },
  "GET /api/order-links/:token/availability": {
    access: "public",
    scope: null,
    params: LinkParams,
    query: v.pick(AvailabilityQuery, ["pickupDate", "pickupTime"]),
    data: Availability,
  },
  "POST /api/order-links/:token/actions": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: CustomerAction,
    data: CustomerOrder,
  },
  "GET /api/order-links/:token/calendar.ics": {
    access: "public",
    scope: null,
    params: LinkParams,
    file: "text/calendar",
  },
  "GET /api/order-links/:token/live": {
    access: "public",
    scope: null,
    params: LinkParams,
    file: "text/event-stream",
  },
} satisfies Routes;
