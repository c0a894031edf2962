import * as v from "valibot";
import { wholeNumberText } from "../input/fields.ts";
import { HistoryEntry } from "./history.ts";
import { OrderView } from "./order-view.ts";

export const FeedQuery = v.object({
  /** The last position already seen, or "latest" to skip the past. */
  cursor: v.optional(v.pipe(v.string(), v.regex(/^(latest|\d{1,15})$/)), "0"),
  limit: v.optional(wholeNumberText(1, 500), "100"),
});
export type FeedQuery = v.InferOutput<typeof FeedQuery>;

/** An entry of an order's history, with the order as it stands now. */
export const FeedEntry = v.object({
  position: v.number(),
  ...v.pick(HistoryEntry, ["at", "event", "from_stage", "to_stage", "details"]).entries,
  order: OrderView,
});
export type FeedEntry = v.InferOutput<typeof FeedEntry>;

export const FeedPage = v.object({
  success: v.literal(true),
  data: v.array(FeedEntry),
  nextCursor: v.string(),
  hasMore: v.boolean(),
});
export type FeedPage = v.InferOutput<typeof FeedPage>;
