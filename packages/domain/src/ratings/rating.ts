import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, maxCommentLength, text } from "../input/fields.ts";
import { Paging, SortedCursor } from "../input/paging.ts";
import { sortSchema } from "../input/sort.ts";
import { OrderBrief } from "../orders/order-brief.ts";
import { starLevels } from "./stars.ts";

const Stars = v.picklist(starLevels, () => m.rating_stars_invalid());

export const NewRating = v.object({ stars: Stars, comment: v.nullish(text(maxCommentLength), "") });
export type NewRating = v.InferOutput<typeof NewRating>;

export const GivenRating = v.object({ stars: Stars, comment: v.string(), createdAt: v.string() });
export type GivenRating = v.InferOutput<typeof GivenRating>;

/** What the order link shows: the rating given, or whether one can be given now. */
export const CustomerRating = v.object({ rating: v.nullable(GivenRating), canRate: v.boolean() });
export type CustomerRating = v.InferOutput<typeof CustomerRating>;

export const RatedTechnician = v.object({ id: v.string(), name: v.string() });
export type RatedTechnician = v.InferOutput<typeof RatedTechnician>;

export const Rating = v.object({
  ...GivenRating.entries,
  /** The order's, since an order has one rating. */
  id: v.string(),
  order: OrderBrief,
  technicians: v.array(RatedTechnician),
});
export type Rating = v.InferOutput<typeof Rating>;

export const RatingFilter = v.object({
  stars: v.optional(v.pipe(v.string(), v.transform(Number), Stars)),
  technicianId: v.optional(Id),
  orderId: v.optional(Id),
});
export type RatingFilter = v.InferOutput<typeof RatingFilter>;

export const ratingSortKeys = ["reference", "stars", "comment", "customer", "technician", "created"] as const;
export type RatingSortKey = (typeof ratingSortKeys)[number];

export const RatingQuery = v.object({
  ...RatingFilter.entries,
  ...Paging.entries,
  sort: sortSchema(ratingSortKeys),
  cursor: SortedCursor,
});
export type RatingQuery = v.InferOutput<typeof RatingQuery>;

export const RatingSummary = v.object({
  count: v.number(),
  /** Unrounded, and null while there are no ratings. */
  average: v.nullable(v.number()),
  levels: v.array(v.object({ stars: Stars, count: v.number(), percent: v.number() })),
});
export type RatingSummary = v.InferOutput<typeof RatingSummary>;
