import * as v from "valibot";
import { OrderBrief } from "../orders/order-brief.ts";
import { legKinds } from "../scheduling/leg-kind.ts";

/** A stop still to come, booked for a time at which the partner is now closed. */
export const Clash = v.object({
  order: OrderBrief,
  leg: v.picklist(legKinds),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
});
export type Clash = v.InferOutput<typeof Clash>;
