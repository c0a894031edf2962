import * as v from "valibot";
import type { Routes } from "./route.ts";

export const referenceRoutes = {
  "GET /api/openapi.json": { access: "public", scope: null, file: "application/json" },
  "GET /api/docs": { access: "public", scope: null, file: "text/html" },
  "GET /api/docs.css": { access: "public", scope: null, file: "text/css" },
  "GET /api/docs/:file": {
    access: "public",
    scope: null,
    params: v.object({ file: v.picklist(["swagger-ui-bundle.js", "swagger-ui.css"]) }),
    file: "text/*",
  },
} satisfies Routes;
