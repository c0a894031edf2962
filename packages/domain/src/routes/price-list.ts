import * as v from "valibot";
import { PriceListItem } from "../billing/price-list.ts";
import { ImportAnswer } from "../importing/answer.ts";
import { takesImport } from "../importing/request.ts";
import type { Routes } from "./route.ts";

const Entries = v.array(PriceListItem);

export const priceListRoutes = {
  "POST /api/price-list/import": {
    access: "settings",
    scope: "prices:write",
    ...takesImport,
    data: v.object({
      ...ImportAnswer.entries,
      undo: v.nullable(v.object({ priceList: Entries, was: v.object({ priceList: Entries }) })),
    }),
    reference: {
      section: "Settings",
      id: "importPrices",
      summary: "Import prices from a file",
      description:
        "Takes a column for each service, or garment, service and price. It removes nothing. To take it back, send undo as the body of PATCH /api/settings.",
    },
  },
  "GET /api/price-list/export": { access: "people", file: "text/csv" },
} satisfies Routes;
