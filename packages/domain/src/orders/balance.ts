import { totalsOf } from "../pricing/totals.ts";
import type { Order } from "./order.ts";
import { isHandedOver } from "./stages.ts";

type Account = Pick<Order, "lines" | "stage" | "paidFils" | "creditedFils">;

/** What the order costs the customer in the end: its bill less credits, or nothing if it is cancelled. */
export function chargeFils(order: Account): number {
  return order.stage === "cancelled" ? 0 : Math.max(0, totalsOf(order.lines).totalFils - order.creditedFils);
}

/** Negative when the customer has paid too much. */
export function balanceDueFils(order: Account): number {
  return chargeFils(order) - order.paidFils;
}

/** The charge without the tip, which is not the laundry's. */
export function revenueFils(order: Account): number {
  return Math.max(0, chargeFils(order) - totalsOf(order.lines).tipFils);
}

/** How much of the charge the opening balance has paid, which it does at the handover. */
export function openingUsedFils(order: Account & Pick<Order, "openingFils">): number {
  return isHandedOver(order.stage) ? Math.min(order.openingFils, chargeFils(order)) : 0;
}
