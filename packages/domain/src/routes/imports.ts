import * as v from "valibot";
import { ImportProgress } from "../importing/answer.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const importRoutes = {
  /** The id is the one that the import was given as `progress`. Null before it saves, and once it has ended. */
  "GET /api/imports/:id": { access: "office", params: IdParams, data: v.nullable(ImportProgress) },
} satisfies Routes;
