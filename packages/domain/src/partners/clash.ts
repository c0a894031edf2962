import * as v from "valibot";
import { OrderBrief } from "../orders/order-brief.ts";
import { legKinds } from "../scheduling/leg-kind.ts";

/** A stop still to come, booked for a time at which the partner is now closed, or for a day with no van in its zone. */
export const Clash = v.object({
  order: OrderBrief,
  leg: v.picklist(legKinds),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  noVan: v.optional(
    v.pipe(
      v.boolean(),
      v.description("Only if you are open then, but the van does not go to its zone that day."),
    ),
  ),
});
export type Clash = v.InferOutput<typeof Clash>;
