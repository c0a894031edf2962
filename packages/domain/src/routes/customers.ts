import * as v from "valibot";
import { MobileOrLandline } from "../customers/contact.ts";
import { OrderView } from "../orders/order-view.ts";
import { OtherOrders } from "../orders/other-orders.ts";
import { DataSubject, SubjectSearch } from "../privacy/data-subject.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const customerRoutes = {
  "GET /api/customers/last-order": {
    access: "office",
    query: v.object({ phone: MobileOrLandline }),
    data: v.nullable(OrderView),
  },
  "GET /api/orders/:id/other-orders": { access: "office", params: IdParams, data: OtherOrders },
  // A POST, so that the phone number stays out of proxies' logs.
  "POST /api/privacy/search": { access: "all_data", body: SubjectSearch, data: DataSubject },
  "GET /api/privacy/:id/export.json": { access: "all_data", params: IdParams, file: "application/json" },
  "POST /api/privacy/:id/erase": { access: "all_data", params: IdParams, data: Nothing },
} satisfies Routes;
