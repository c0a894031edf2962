import * as v from "valibot";
import { OrderView } from "./order-view.ts";

/** The newest of a customer's other orders, and how many there are in all. */
export const OtherOrders = v.object({
  customerId: v.string(),
  total: v.number(),
  newest: v.array(OrderView),
});
export type OtherOrders = v.InferOutput<typeof OtherOrders>;
