import { orderTotals, type Priced } from "../pricing/order-totals.ts";
import type { Order } from "./order.ts";

type Account = Priced & Pick<Order, "stage" | "paidFils" | "creditedFils">;

/** What the order costs the customer in the end: its bill less credits, or nothing if it is cancelled. */
export function chargeFils(order: Account): number {
  return order.stage === "cancelled" ? 0 : Math.max(0, orderTotals(order).totalFils - order.creditedFils);
}

/** Negative when the customer has paid too much. */
export function balanceDueFils(order: Account): number {
  return chargeFils(order) - order.paidFils;
}

/** The charge without the tip, which is not the laundry's. */
export function revenueFils(order: Account): number {
  return Math.max(0, chargeFils(order) - orderTotals(order).tipFils);
}
