import * as v from "valibot";
import { OrderBrief } from "../orders/order-brief.ts";
import { Checklist, setUpSteps } from "../overview/checklist.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const firstDayRoutes = {
  "GET /api/overview/checklist": { access: "office", data: Checklist },
  "PUT /api/overview/checklist/:step": {
    access: "first_day",
    params: v.object({ step: v.picklist(setUpSteps) }),
    body: v.object({ done: v.boolean() }),
    data: Checklist,
  },
  "GET /api/practice-orders": { access: "office", data: v.array(OrderBrief) },
  "DELETE /api/practice-orders/:id": { access: "first_day", params: IdParams, data: Nothing },
} satisfies Routes;
