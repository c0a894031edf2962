import { BagCheck } from "../vans/loading.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const vanRoutes = {
  "PUT /api/van/bags/:id": { access: "own_stops", params: IdParams, body: BagCheck, data: Nothing },
} satisfies Routes;
