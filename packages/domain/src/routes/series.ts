import * as v from "valibot";
import { SeriesView, Skip } from "../series/series.ts";
import { IdParams, LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const Series = v.nullable(SeriesView);

export const seriesRoutes = {
  "GET /api/orders/:id/series": { access: "office", params: IdParams, data: Series },
  "POST /api/orders/:id/series/skip": { access: "office", params: IdParams, body: Skip, data: Series },
  "POST /api/orders/:id/series/stop": { access: "office", params: IdParams, data: Series },
  "POST /api/order-links/:token/series/skip": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: Skip,
    data: Series,
  },
  "POST /api/order-links/:token/series/stop": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    data: Series,
  },
} satisfies Routes;
