import { promiseOf } from "../catalogue/speed.ts";
import { balanceDueFils } from "../orders/balance.ts";
import { expressMetUntil, fallenToExpress } from "../orders/missed-promise.ts";
import type { Order } from "../orders/order.ts";
import { withPromise } from "../pricing/price-bill.ts";
import { totalsOf } from "../pricing/totals.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { slotEnd } from "../scheduling/slot.ts";
import type { DoorAmounts, Stop } from "./stop.ts";

/** All that it takes to tell, with no signal, what is due at the door whenever it is reached. */
export function doorAmountsOf(order: Order, leg: LegKind): DoorAmounts {
  const agreed = leg === "delivery" ? order.agreedDelivery : null;
  return {
    amountFils: balanceDueFils(order),
    amountIfLateFils: balanceDueFils(withPromise(order, promiseOf("standard"))),
    lateSurcharge: leg === "delivery" ? lateSurchargeOf(order) : null,
    agreedUntil: agreed && slotEnd(agreed).toISOString(),
  };
}

function lateSurchargeOf(order: Order): Stop["lateSurcharge"] {
  const { pickup, delivery, agreedDelivery } = order;
  const until = order.sameDayPromise && expressMetUntil(order, pickup, agreedDelivery ?? delivery, delivery);
  if (!until) return null;
  return {
    fils: totalsOf(withPromise(order, fallenToExpress).lines).expressFils,
    until: until.toISOString(),
  };
}
