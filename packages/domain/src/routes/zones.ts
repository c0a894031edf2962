import * as v from "valibot";
import { withWas } from "../merging/changes.ts";
import { ZoneWithAreas, Zoning } from "../zones/zone.ts";
import type { Routes } from "./route.ts";

export const zoneRoutes = {
  "GET /api/zones": {
    access: "public",
    scope: null,
    data: v.array(ZoneWithAreas),
    reference: { section: "Booking", id: "listZones", summary: "List zones, with their areas" },
  },
  "PUT /api/zones": {
    access: "settings",
    scope: "zones:write",
    body: withWas(Zoning),
    // Every area, and what it was.
    maxBytes: 256 * 1024,
    data: v.array(ZoneWithAreas),
    reference: {
      section: "Settings",
      id: "replaceZones",
      summary: "Replace the zones",
      description:
        "An area is in one zone at most. With was, zones are merged by id, and their areas one by one. Orders keep their prices and days.",
    },
  },
} satisfies Routes;
