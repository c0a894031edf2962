import * as v from "valibot";
import { Restore, RestoreCheck } from "../backups/restore.ts";
import type { Routes } from "./route.ts";

export const backupRoutes = {
  "GET /api/backup": { access: "all_data", file: "application/gzip" },
  "GET /api/restore": { access: "office", data: v.nullable(Restore) },
  "PUT /api/restore/check": { access: "all_data", body: RestoreCheck, data: v.nullable(Restore) },
} satisfies Routes;
