import * as v from "valibot";

/** `rating` is the unrounded mean of their `reviews`, or null while they have none. */
export const Technician = v.object({
  id: v.string(),
  name: v.string(),
  phone: v.string(),
  active: v.boolean(),
  rating: v.nullable(v.number()),
  reviews: v.number(),
});
export type Technician = v.InferOutput<typeof Technician>;
