import { BagCheck } from "../vans/loading.ts";
import { Fix } from "../vans/position.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const vanRoutes = {
  "PUT /api/van/bags/:id": { access: "own_stops", params: IdParams, body: BagCheck, data: Nothing },
  "PUT /api/van/position": { access: "own_stops", body: Fix, data: Nothing },
  "DELETE /api/van/position": { access: "own_stops", data: Nothing },
} satisfies Routes;
