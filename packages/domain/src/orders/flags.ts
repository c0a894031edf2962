import { m } from "@hamper/messages";

/** These follow from the order itself, and go when their cause does. */
export const derivedFlags = [
  "unverified",
  "address_needed",
  "unknown_service",
  "short_turnaround",
  "added_after_quote",
  "awaiting_approval",
  "bill_refused",
  "refund_due",
  "bill_needed",
] as const;

/** These are raised by something that happened, and stay until the office has dealt with it. */
export const raisedFlags = [
  "needs_rescheduling",
  "pin_far",
  "bag_count_differs",
  "items_to_return",
  "driver_conflict",
  "no_longer_offered",
  "possible_duplicate",
] as const;

export const flags = [...derivedFlags, ...raisedFlags] as const;
export type Flag = (typeof flags)[number];

export const flagLabels: Record<Flag, () => string> = {
  unverified: m.flag_unverified,
  address_needed: m.flag_address_needed,
  unknown_service: m.flag_unknown_service,
  short_turnaround: m.flag_short_turnaround,
  added_after_quote: m.flag_added_after_quote,
  awaiting_approval: m.flag_awaiting_approval,
  bill_refused: m.flag_bill_refused,
  refund_due: m.flag_refund_due,
  bill_needed: m.switch_flag_bill_needed,
  needs_rescheduling: m.flag_needs_rescheduling,
  pin_far: m.flag_pin_far,
  bag_count_differs: m.flag_bag_count_differs,
  items_to_return: m.flag_items_to_return,
  driver_conflict: m.flag_driver_conflict,
  no_longer_offered: m.flag_no_longer_offered,
  possible_duplicate: m.flag_possible_duplicate,
};

/** A refused bill still needs approval, which its own flag says well enough. */
export function flagsToShow(all: Flag[]): Flag[] {
  return all.filter((flag) => flag !== "awaiting_approval" || !all.includes("bill_refused"));
}

type Flagged = { flags: Flag[] };

export function withFlag<Order extends Flagged>(order: Order, flag: Flag): Order {
  return { ...order, flags: [...order.flags, flag] };
}

export function withoutFlag<Order extends Flagged>(order: Order, flag: Flag): Order {
  return { ...order, flags: order.flags.filter((other) => other !== flag) };
}
