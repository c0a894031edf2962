import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { Attention, FigureQuery, FigureRow, Overview } from "../overview/overview.ts";
import { PeriodQuery } from "../overview/period.ts";
import { figures } from "../overview/tally.ts";
import type { Routes } from "./route.ts";

export const overviewRoutes = {
  "GET /api/overview": { access: "office", query: PeriodQuery, data: Overview },
  "GET /api/overview/attention": { access: "office", data: Attention },
  "GET /api/overview/figures/:figure": {
    access: "office",
    params: v.object({ figure: v.picklist(figures) }),
    query: FigureQuery,
    answer: pageSchema(FigureRow),
  },
} satisfies Routes;
