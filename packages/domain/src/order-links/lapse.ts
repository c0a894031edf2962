import { balanceDueFils } from "../orders/balance.ts";
import type { Order } from "../orders/order.ts";
import { isUnfinished } from "../privacy/erase.ts";
import { dayMs } from "../time/dubai-time.ts";

export const linkLifeDays = 90;

/** The order is over, and neither side owes the other money or laundry. */
export function isSettled(order: Order): boolean {
  return !isUnfinished(order) && balanceDueFils(order) === 0;
}

/** Whether the link of an order that was settled at this moment shows nothing and does nothing any more. */
export function hasLapsed(settledAt: Date, now: Date): boolean {
  return now.getTime() - settledAt.getTime() >= linkLifeDays * dayMs;
}
