import * as v from "valibot";
import { frequencies } from "../orders/order.ts";
import { isRealDate } from "../time/dubai-time.ts";

/** A pickup still to come. It has an order from a week before its day. */
export const UpcomingPickup = v.object({
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  skipped: v.boolean(),
  order: v.nullable(v.object({ reference: v.string(), link: v.string() })),
});
export type UpcomingPickup = v.InferOutput<typeof UpcomingPickup>;

export const SeriesView = v.object({
  frequency: v.picklist(frequencies),
  /** It waits while its first order is unverified and not yet accepted. */
  status: v.picklist(["waiting", "running", "stopped"]),
  upcoming: v.array(UpcomingPickup),
});
export type SeriesView = v.InferOutput<typeof SeriesView>;

export const Skip = v.object({
  date: v.pipe(v.string(), v.check(isRealDate)),
  skipped: v.optional(v.boolean(), true),
});
export type Skip = v.InferOutput<typeof Skip>;
