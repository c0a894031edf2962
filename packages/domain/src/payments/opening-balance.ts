import { sumOf } from "../sum-of.ts";
import { inPersonMethods, type PaymentMethod } from "./methods.ts";
import { type Entry, netPaidFils } from "./payment.ts";

/** The opening balance, less what has been refunded in person beyond what was taken in that way. */
export function openingLeftFils(ledger: Entry[]): number {
  const drawnFils = sumOf([...inPersonMethods], (method) => Math.max(0, -netPaidFils(ledger, method)));
  return netPaidFils(ledger, "opening_balance") - drawnFils;
}

/** Money goes back the way that it came. The old system's has no way, so it goes back in person. */
export function refundableFils(ledger: Entry[], method: PaymentMethod): number {
  const ownFils = netPaidFils(ledger, method);
  const isInPerson = inPersonMethods.some((one) => one === method);
  return isInPerson ? Math.max(0, ownFils) + openingLeftFils(ledger) : ownFils;
}
