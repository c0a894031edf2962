import { m } from "@hamper/messages";
import { withDerivedFlags } from "../orders/derived-flags.ts";
import { withoutFlag } from "../orders/flags.ts";
import { isErased } from "../orders/is-erased.ts";
import { moveTo } from "../orders/move-to.ts";
import type { Order } from "../orders/order.ts";
import { isHandedOver } from "../orders/stages.ts";
import { paymentMethods } from "../payments/methods.ts";
import { type Entry, netPaidFils } from "../payments/payment.ts";
import { repriced } from "../pricing/price-bill.ts";
import { sumOfLines } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import { windowText } from "../scheduling/slot.ts";
import { describedId } from "./carried-work.ts";
import { carriedParts, checkPaid, type Shop } from "./carry-over.ts";
import type { Particulars } from "./old-order.ts";

/** What stands of the order's history and ledger. */
export type Past = { hasMoved: boolean; isWithdrawn: boolean; ledger: Entry[] };

/** Until an order has been moved, all that was entered can be retyped. Its ticket and what was paid always can. */
export function mend(order: Order, changes: Particulars, past: Past, shop: Shop): Order {
  checkCarriedOver(order);
  if (past.isWithdrawn || isErased(order)) throw new Refusal("status_conflict", m.switch_mend_closed());
  const { ticket = order.ticket, paidFils, ...others } = changes;
  const [field] = Object.keys(others);
  if (field && past.hasMoved) throw new Refusal("status_conflict", m.switch_mend_moved_on(), field);

  const truth = { ...particularsOf(order), ...changes };
  if (paidFils !== undefined || "totalFils" in changes)
    checkPaid({ paidFils: netPaidFils(past.ledger, "opening_balance"), ...truth });
  return field
    ? withDerivedFlags(repriced({ ...order, ...carriedParts(truth, shop, order.services) }))
    : { ...order, ticket };
}

/** What really happened to an order must be taken back first. */
export function checkWithdrawal(order: Order, { ledger }: Past): void {
  checkCarriedOver(order);
  if (isHandedOver(order.stage)) throw new Refusal("status_conflict", m.switch_withdraw_handed_over());
  if (hasOwnMoney(ledger)) throw new Refusal("status_conflict", m.switch_withdraw_has_money());
}

/** Cancels an order that should never have been entered. The shop has nothing of it to give back. */
export function withdraw(order: Order, now: Date): Order {
  // Nobody vouches for its details now, so they fill in no later booking.
  return withDerivedFlags({
    ...withoutFlag(moveTo(order, "cancelled", now), "items_to_return"),
    verified: false,
  });
}

/** Money has been taken or given back since it was entered. */
export function hasOwnMoney(ledger: Entry[]): boolean {
  return paymentMethods.some((method) => method !== "opening_balance" && netPaidFils(ledger, method) !== 0);
}

function checkCarriedOver({ source }: Order): void {
  if (source !== "carried_over") throw new Refusal("conflict", m.switch_not_carried_over());
}

function particularsOf({ ticket, stage, pickup, delivery, services, billed, lines }: Order): Particulars {
  return {
    ticket,
    receivedDate: pickup.date,
    promisedDate: delivery.date,
    promisedTime: windowText(delivery),
    stage: stage === "cleaning" || stage === "ready" ? stage : "received",
    collects: delivery.mode === "counter",
    serviceIds: services.map(({ id }) => id).filter((id) => id !== describedId),
    description: services.find(({ id }) => id === describedId)?.name,
    totalFils: billed ? sumOfLines(lines) : null,
  };
}
