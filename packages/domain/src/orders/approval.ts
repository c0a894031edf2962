import { m } from "@hamper/messages";
import { formatAed } from "../money/fils.ts";
import { orderTotals } from "../pricing/order-totals.ts";
import { Refusal } from "../refusal.ts";
import type { Order } from "./order.ts";

/** The bill is above what the customer allowed, and above anything that they have approved since. */
export function awaitsApproval(order: Order): boolean {
  const { billed, askAboveFils, approvedFils, delivery } = order;
  if (!billed || askAboveFils === null || delivery.outcome) return false;
  return orderTotals(order).totalFils > Math.max(askAboveFils, approvedFils);
}

/** An approval names the total that was seen, so it never covers a bill that changed meanwhile. */
export function approveBill(order: Order, seenFils: number): Order {
  const { totalFils } = orderTotals(order);
  if (seenFils !== totalFils) throw new Refusal("conflict", m.bill_changed({ amount: formatAed(totalFils) }));
  return awaitsApproval(order) ? { ...order, approvedFils: totalFils } : order;
}
