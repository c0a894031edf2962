import { isCovered } from "../pricing/quote.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import { leavesEnoughTime } from "../scheduling/turnaround.ts";
import { awaitsApproval, isRefused } from "./approval.ts";
import { balanceDueFils } from "./balance.ts";
import { derivedFlags, raisedFlags } from "./flags.ts";
import { hasNoEstimate, isCounted } from "./itemise.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

const causes: Record<(typeof derivedFlags)[number], (order: Order) => boolean> = {
  unverified: isUnverified,
  address_needed: (order) =>
    [order.pickup, order.delivery].some(
      ({ kind, mode, outcome }) => mode === "van" && !outcome && !legAddress(order, kind),
    ),
  unknown_service: (order) =>
    order.source !== "carried_over" &&
    !isCounted(order) &&
    order.services.some((service) => service.unknown && !isCovered(order.quote, service)),
  short_turnaround: (order) =>
    order.source !== "carried_over" &&
    !isCounted(order) &&
    !leavesEnoughTime(order.pickup, order.delivery, order.services, order.sameDay),
  added_after_quote: ({ stage, quote }) =>
    !hasReached(stage, "out_for_delivery") && (quote?.added ?? []).some(({ onTop }) => onTop === null),
  awaiting_approval: awaitsApproval,
  bill_refused: isRefused,
  bill_needed: (order) => order.stage === "ready" && hasNoEstimate(order),
  refund_due: (order) => (order.billed || order.stage === "cancelled") && balanceDueFils(order) < 0,
};

export function withDerivedFlags(order: Order): Order {
  const possible = order.stage === "cancelled" ? (["refund_due"] as const) : derivedFlags;
  const derived = possible.filter((flag) => causes[flag](order));
  // Once nobody is to go there, the pin no longer matters. Only a cancelled order's things go back.
  const lapsed = [order.delivery.outcome && "pin_far", order.stage !== "cancelled" && "items_to_return"];
  const raised = raisedFlags.filter((flag) => order.flags.includes(flag) && !lapsed.includes(flag));
  return { ...order, flags: [...derived, ...raised] };
}

/** Accepting an order vouches for its phone number. */
export function isUnverified({ verified, stage }: Order): boolean {
  return !verified && !hasReached(stage, "confirmed");
}
