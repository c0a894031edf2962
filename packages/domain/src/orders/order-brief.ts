import * as v from "valibot";
import { OrderView } from "./order-view.ts";

/** Enough of an order to name it beside a chat, a rating or a complaint. */
export const OrderBrief = v.object({
  ...v.pick(OrderView, [
    "id",
    "ref_no",
    "stage",
    "customer_first_name",
    "customer_last_name",
    "customer_phone",
  ]).entries,
  services: v.array(v.object({ name: v.string() })),
});
export type OrderBrief = v.InferOutput<typeof OrderBrief>;
