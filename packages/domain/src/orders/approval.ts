import { m } from "@hamper/messages";
import { promiseOf } from "../catalogue/speed.ts";
import { formatAed } from "../money/fils.ts";
import { totalsOf } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import { offeredLines } from "./accept-quote.ts";
import type { Order } from "./order.ts";

/** The bill is above what the customer allowed, and above anything that they have approved since. */
export function awaitsApproval(order: Order): boolean {
  if (!order.billed || order.delivery.outcome) return false;
  return totalsOf(order.lines).totalFils > (allowedFils(order) ?? Number.POSITIVE_INFINITY);
}

/** The most that may be billed without asking. Null if the customer set no limit. */
export function allowedFils(order: Order): number | null {
  const { askAboveFils, approvedFils, quote } = order;
  if (askAboveFils === null) return null;
  if (approvedFils > 0 || !quote?.accepted) return Math.max(askAboveFils, approvedFils);
  // Format 1 kept no approval with an accepted quote, and never showed what express or a top-up would make it.
  const unoffered = { discount: null, ...promiseOf("standard"), minimumOrderFils: 0 };
  const quoteAlone = offeredLines({ ...order, ...unoffered, quote: { ...quote, added: [] } });
  return Math.max(askAboveFils, totalsOf(quoteAlone).totalFils);
}

/** An approval names the total that was seen, so it never covers a bill that changed meanwhile. */
export function approveBill(order: Order, seenFils: number): Order {
  const totalFils = totalSeen(order, seenFils);
  return awaitsApproval(order) ? { ...order, approvedFils: totalFils } : order;
}

/** A refused bill holds the delivery as before, and the office has to act. */
export function refuseBill(order: Order, seenFils: number | undefined): Order {
  const refusedFils = totalSeen(order, seenFils);
  if (!awaitsApproval(order)) throw new Refusal("status_conflict", m.bill_nothing_to_refuse());
  return { ...order, refusedFils };
}

export function isRefused(order: Order): boolean {
  return order.refusedFils === totalsOf(order.lines).totalFils && awaitsApproval(order);
}

/** A refusal answers one bill. The next is a new question, even if it comes back to the same total. */
export function withoutOldRefusal(order: Order): Order {
  return order.refusedFils === null || isRefused(order) ? order : { ...order, refusedFils: null };
}

function totalSeen(order: Order, seenFils: number | undefined): number {
  const { totalFils } = totalsOf(order.lines);
  if ((seenFils ?? totalFils) === totalFils) return totalFils;
  throw new Refusal("conflict", m.bill_changed({ amount: formatAed(totalFils) }));
}
