import type { Routes } from "./route.ts";

export const referenceRoutes = {
  "GET /api/openapi.json": { access: "public", scope: null, file: "application/json" },
  "GET /api/docs": { access: "public", scope: null, file: "text/html" },
  "GET /api/docs.css": { access: "public", scope: null, file: "text/css" },
} satisfies Routes;
