import * as v from "valibot";
import type { Routes } from "./route.ts";

export const referenceRoutes = {
  "GET /api/openapi.json": { access: "public", scope: null, file: "application/json" },
  "GET /api/docs": { access: "public", scope: null, file: "text/html" },
  "GET /api/docs.css": { access: "public", scope: null, file: "text/css" },
  "GET /api/docs/:file": {
    access: "public",
    scope: null,
    params: v.object({ file: v.picklist(["try-it.js"]) }),
    file: "text/javascript",
  },
  /** A request that the reference's reader can send as it is. `call` is an operation's id. */
  "POST /api/demo/trials": {
    access: "entry",
    demoOnly: true,
    body: v.object({ call: v.string(), caller: v.picklist(["full", "channel"]) }),
    data: v.object({
      key: v.string(),
      address: v.string(),
      /** Null for a call that takes none, as `type` is for one with no body. */
      idempotencyKey: v.nullable(v.string()),
      type: v.nullable(v.string()),
      body: v.string(),
      base64: v.boolean(),
    }),
  },
} satisfies Routes;
