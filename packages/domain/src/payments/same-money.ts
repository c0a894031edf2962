import type { Entry } from "./payment.ts";

/**
 * The office's payment that may be the very money that was taken at the door. One of the two must be wholly above
 * the bill, which a deposit and a driver with no change are not.
 */
export function sameMoneyAs<Payment extends Entry>(
  doorFils: number,
  others: Payment[],
  excessFils: number,
): Payment | undefined {
  if (doorFils <= 0) return undefined;
  return others.findLast(
    ({ method, amountFils }) =>
      method !== "online_card" && method !== "channel" && Math.min(doorFils, amountFils) <= excessFils,
  );
}
