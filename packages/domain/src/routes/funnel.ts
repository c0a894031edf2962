import * as v from "valibot";
import { Funnel, FunnelQuery } from "../funnel/funnel.ts";
import { Progress } from "../funnel/progress.ts";
import { line, maxNameLength } from "../input/fields.ts";
import type { Routes } from "./route.ts";

const counting = { access: "public", scope: null, counting: true, data: v.null() } as const;

export const funnelRoutes = {
  "POST /api/funnel/progress": { ...counting, body: Progress },
  "POST /api/funnel/unserved-areas": { ...counting, body: v.object({ areaId: line(maxNameLength) }) },
  "GET /api/reports/funnel": {
    access: "funnel",
    scope: "funnel:read",
    query: FunnelQuery,
    data: Funnel,
    reference: {
      section: "Booking",
      id: "getFunnel",
      summary: "Read the booking funnel, and revenue by source",
      description:
        "For up to 366 Dubai days, this month by default. Steps are counted on the day when they are reached, and revenue on the day of delivery, as in the overview.",
    },
  },
  "GET /api/reports/funnel.csv": {
    access: "funnel",
    scope: "funnel:read",
    query: FunnelQuery,
    file: "text/csv",
    reference: {
      section: "Booking",
      id: "exportFunnel",
      summary: "Export the funnel as CSV",
      description: "A row for each source, flow, language and device.",
    },
  },
} satisfies Routes;
