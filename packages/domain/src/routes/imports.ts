import { ImportProgress } from "../importing/answer.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const importRoutes = {
  /** The id is the one that the import was given as `progress`. It is found only while it is saving. */
  "GET /api/imports/:id": { access: "office", params: IdParams, data: ImportProgress },
} satisfies Routes;
