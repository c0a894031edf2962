import { m } from "@hamper/messages";
import { formatAed } from "../money/fils.ts";
import { totalsOf } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import type { Order } from "./order.ts";

/** The bill is above what the customer allowed, and above anything that they have approved since. */
export function awaitsApproval(order: Order): boolean {
  const { billed, askAboveFils, approvedFils, delivery } = order;
  if (!billed || askAboveFils === null || delivery.outcome) return false;
  return totalsOf(order.lines).totalFils > Math.max(askAboveFils, approvedFils);
}

/** An approval names the total that was seen, so it never covers a bill that changed meanwhile. */
export function approveBill(order: Order, seenFils: number): Order {
  const { totalFils } = totalsOf(order.lines);
  if (seenFils !== totalFils) throw new Refusal("conflict", m.bill_changed({ amount: formatAed(totalFils) }));
  return awaitsApproval(order) ? { ...order, approvedFils: totalFils } : order;
}
