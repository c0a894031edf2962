import { m } from "@hamper/messages";
import { formatAed } from "../money/fils.ts";
import { openingLeftFils, refundableFils } from "../payments/opening-balance.ts";
import { type Entry, netPaidFils, type Posting, signedEntryFils } from "../payments/payment.ts";
import { Refusal } from "../refusal.ts";
import { sumOf } from "../sum-of.ts";
import { balanceDueFils, chargeFils } from "./balance.ts";
import { withCompletion } from "./completion.ts";
import { withDerivedFlags } from "./derived-flags.ts";
import type { Order } from "./order.ts";
import { isHandedOver } from "./stages.ts";

/** The entries that a posting adds to an order's ledger, and the order after them; or a refusal. */
export function postToLedger(
  order: Order,
  ledger: Entry[],
  posting: Posting,
): { order: Order; entries: Entry[] } {
  const entries = entriesFor(order, ledger, posting);
  const addedFils = netPaidFils(entries, "opening_balance");
  const opened = { ...order, openingFils: order.openingFils + addedFils };
  return { order: withLedger(opened, [...ledger, ...entries]), entries };
}

/** The order with this as its whole ledger: its sums, its completion and its flags. */
export function withLedger(order: Order, ledger: Entry[]): Order {
  const posted = {
    ...order,
    paidFils: sumOf(ledger, (entry) => (entry.method ? signedEntryFils(entry) : 0)),
    // What was given back stays given back, even if the customer then pays again in the same way.
    openingFils: Math.max(0, Math.min(order.openingFils, openingLeftFils(ledger))),
    creditedFils: sumOf(ledger, (entry) => (entry.method ? 0 : signedEntryFils(entry))),
  };
  return withDerivedFlags(withCompletion(order, posted));
}

function entriesFor(order: Order, ledger: Entry[], posting: Posting): Entry[] {
  const { kind, amountFils } = posting;
  const dueFils = balanceDueFils(order);
  switch (posting.kind) {
    case "payment":
      if (posting.method === "opening_balance" && order.source !== "carried_over")
        throw new Refusal("conflict", m.switch_not_carried_over(), "orderId");
      if (!posting.alreadyTaken) checkAtMost(amountFils, dueFils, m.payment_above_due);
      return [{ kind, method: posting.method, amountFils }];
    case "credit":
      if (!isHandedOver(order.stage)) throw new Refusal("status_conflict", m.payment_credit_too_early());
      checkAtMost(amountFils, chargeFils(order), m.payment_credit_above_bill);
      return [credit(amountFils)];
    case "refund": {
      // A mistaken opening balance is corrected, since no cash-up ever held it.
      const paidFils = (posting.stillOwed ? netPaidFils : refundableFils)(ledger, posting.method);
      checkAtMost(amountFils, paidFils, m.payment_refund_above_paid);
      // Giving back more than an overpayment lowers the bill too, or the customer would owe it again.
      const overpaidFils = Math.max(0, -dueFils);
      const forgivenFils = isHandedOver(order.stage) && !posting.stillOwed ? amountFils - overpaidFils : 0;
      return [
        { kind, method: posting.method, amountFils },
        ...(forgivenFils > 0 ? [credit(forgivenFils)] : []),
      ];
    }
  }
}

function credit(amountFils: number): Entry {
  return { kind: "credit", method: null, amountFils };
}

function checkAtMost(fils: number, limitFils: number, message: (limit: { amount: string }) => string): void {
  if (fils <= limitFils) return;
  throw new Refusal("conflict", message({ amount: formatAed(Math.max(0, limitFils)) }), "amountFils");
}
