import * as v from "valibot";
import { wholeNumberText } from "./fields.ts";

export const listPageSize = 50;

/** The query of a list that runs newest first. The cursor is the number of the last row already seen. */
export const Paging = v.object({
  limit: v.optional(wholeNumberText(1, 200), String(listPageSize)),
  cursor: v.optional(wholeNumberText(0, Number.MAX_SAFE_INTEGER)),
});
export type Paging = v.InferOutput<typeof Paging>;

/** For a list that can be sorted: the last row's number and, under a sort, its place in that order. */
export const SortedCursor = v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}(_[\w-]{1,600})?$/)));
