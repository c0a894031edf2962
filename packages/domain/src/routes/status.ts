import { Retried, SystemStatus, WorkParams } from "../status/system-status.ts";
import type { Routes } from "./route.ts";

export const statusRoutes = {
  "GET /api/system-status": { access: "system_status", data: SystemStatus },
  "POST /api/system-status/work/:work/retry": { access: "system_status", params: WorkParams, data: Retried },
} satisfies Routes;
