import { m } from "@hamper/messages";
import { balanceDueFils } from "../pricing/order-totals.ts";
import { leavesEnoughTime } from "../scheduling/turnaround.ts";
import { awaitsApproval } from "./approval.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** These follow from the order itself, and go when their cause does. */
const derivedFlags = [
  "unverified",
  "address_needed",
  "unknown_service",
  "short_turnaround",
  "awaiting_approval",
  "refund_due",
] as const;

/** These are raised by something that happened, and stay until the office has dealt with it. */
export const raisedFlags = [
  "needs_rescheduling",
  "bag_count_differs",
  "items_to_return",
  "driver_conflict",
] as const;

export const flags = [...derivedFlags, ...raisedFlags] as const;
export type Flag = (typeof flags)[number];

export const flagLabels: Record<Flag, () => string> = {
  unverified: m.flag_unverified,
  address_needed: m.flag_address_needed,
  unknown_service: m.flag_unknown_service,
  short_turnaround: m.flag_short_turnaround,
  awaiting_approval: m.flag_awaiting_approval,
  refund_due: m.flag_refund_due,
  needs_rescheduling: m.flag_needs_rescheduling,
  bag_count_differs: m.flag_bag_count_differs,
  items_to_return: m.flag_items_to_return,
  driver_conflict: m.flag_driver_conflict,
};

const causes: Record<(typeof derivedFlags)[number], (order: Order) => boolean> = {
  unverified: (order) => !order.verified && !hasReached(order.stage, "confirmed"),
  address_needed: (order) => !order.address && !order.delivery.outcome,
  unknown_service: (order) =>
    !order.billed && !order.quote?.accepted && order.services.some((service) => service.unknown),
  short_turnaround: (order) =>
    !order.billed && !leavesEnoughTime(order.pickup, order.delivery, order.services),
  awaiting_approval: awaitsApproval,
  refund_due: (order) => (order.billed || order.stage === "cancelled") && balanceDueFils(order) < 0,
};

export function withDerivedFlags(order: Order): Order {
  const possible = order.stage === "cancelled" ? (["refund_due"] as const) : derivedFlags;
  const derived = possible.filter((flag) => causes[flag](order));
  return { ...order, flags: [...derived, ...raisedFlags.filter((flag) => order.flags.includes(flag))] };
}

export function withFlag(order: Order, flag: Flag): Order {
  return { ...order, flags: [...order.flags, flag] };
}

export function withoutFlag(order: Order, flag: Flag): Order {
  return { ...order, flags: order.flags.filter((other) => other !== flag) };
}
