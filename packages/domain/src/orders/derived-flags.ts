import { leavesEnoughTime } from "../scheduling/turnaround.ts";
import { awaitsApproval } from "./approval.ts";
import { balanceDueFils } from "./balance.ts";
import { derivedFlags, raisedFlags } from "./flags.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

const causes: Record<(typeof derivedFlags)[number], (order: Order) => boolean> = {
  unverified: isUnverified,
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

/** Accepting an order vouches for its phone number. */
export function isUnverified({ verified, stage }: Order): boolean {
  return !verified && !hasReached(stage, "confirmed");
}
