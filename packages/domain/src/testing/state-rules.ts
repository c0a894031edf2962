import { totalsOf } from "../pricing/totals.ts";

export const broken = (rules) => Object.keys(rules).filter((rule) => !rules[rule]);
export const handedOver = ["pending_confirmation", "delivered", "completed"];
export const cleaned = ["ready", "out_for_delivery", ...handedOver];
const collected = ["picked_up", "cleaning", ...cleaned];

/** What is true of every order, stated without the product's code. */
export function stateRules(order) {
  const { stage, pickup, delivery, flags } = order;
  const cancelled = stage === "cancelled";
  const underWay = (leg) => leg.startedAt !== null && leg.outcome === null;
  const { totalFils } = totalsOf(order.lines);
  return {
    "the pickup is complete once collected":
      cancelled || pickup.outcome === (collected.includes(stage) ? "completed" : null),
    "the delivery is complete once handed over":
      cancelled || delivery.outcome === (handedOver.includes(stage) ? "completed" : null),
    "a cancelled order has no stop left":
      !cancelled || (pickup.outcome !== null && delivery.outcome === "cancelled"),
    "a pickup is under way only at its stage": underWay(pickup) === (stage === "pickup_started"),
    "a delivery is under way only at its stage": !underWay(delivery) || stage === "out_for_delivery",
    "a dispatched pickup has a technician and an address":
      stage !== "pickup_dispatched" || (pickup.technicianId && order.address),
    "a delivery on the road has a technician and an address":
      stage !== "out_for_delivery" || (delivery.technicianId && (order.deliveryAddress ?? order.address)),
    "a leg's facts and times come together": [pickup, delivery].every(
      (leg) =>
        !leg.outcome === !leg.finishedAt &&
        !leg.technicianId === !leg.assignedAt &&
        (!leg.arrivedAt || leg.startedAt),
    ),
    "a leg holds an hour of its own slot": [pickup, delivery].every(
      (leg) => leg.startMinute < (leg.hour + 1) * 60 && leg.hour * 60 < leg.endMinute,
    ),
    "delivery is planned after pickup":
      pickup.outcome ||
      pickup.date < delivery.date ||
      (pickup.date === delivery.date && pickup.endMinute <= delivery.startMinute),
    "clean laundry has a bill": !cleaned.includes(stage) || order.billed,
    "the total is whole fils": Number.isInteger(totalFils) && totalFils >= 0,
    "a delivered order still owes something": stage !== "delivered" || totalFils > 0,
    "the five-step flow has no express": order.flow === "seven-step" || !order.express,
    "laundry held at cancellation is flagged":
      flags.includes("items_to_return") === (cancelled && pickup.outcome === "completed"),
    "no flag is raised twice": new Set(flags).size === flags.length,
  };
}
