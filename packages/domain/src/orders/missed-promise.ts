import { promiseOf, type StoredSpeed, surchargePercent } from "../catalogue/speed.ts";
import { withPromise } from "../pricing/price-bill.ts";
import { type Dated, type Slot, slotEnd, workingDay } from "../scheduling/slot.ts";
import type { SpeedTerms } from "../scheduling/speed-between.ts";
import { isExpress } from "../scheduling/turnaround.ts";
import { addDays, dubaiInstant } from "../time/dubai-time.ts";
import { wasOnTime } from "./leg.ts";
import type { Order } from "./order.ts";

export const fallenToExpress: StoredSpeed = { express: true, sameDayPromise: "missed" };

/** At the handover, a promise that we missed falls to the rate that we met. Judging it again changes nothing. */
export function atRateMet(order: Order): Order {
  const { delivery, agreedDelivery } = order;
  if (wasOnTime({ ...delivery, ...agreedDelivery })) return order;
  const until =
    order.sameDayPromise && expressMetUntil(order, order.pickup, agreedDelivery ?? delivery, delivery);
  const reachedAt = delivery.arrivedAt ?? delivery.finishedAt;
  return withPromise(
    order,
    until && reachedAt && reachedAt <= until ? fallenToExpress : promiseOf("standard"),
  );
}

/**
 * Until when a late same-day delivery still meets express: the end of the next day. Null if express would add
 * nothing, or if the customer has agreed to a later day, when to be late is to miss express as well.
 */
export function expressMetUntil(terms: SpeedTerms, pickup: Dated, agreed: Slot, delivery: Slot): Date | null {
  const nextDay = addDays(workingDay(agreed), 1);
  const isCharged =
    isExpress(terms, agreed, { date: nextDay }) && surchargePercent({ ...terms, ...fallenToExpress }) > 0;
  if (!isCharged || workingDay(agreed) > workingDay(pickup)) return null;
  const midnight = dubaiInstant(addDays(nextDay, 1));
  // A working day may end after midnight.
  return workingDay(delivery) === nextDay && slotEnd(delivery) > midnight ? slotEnd(delivery) : midnight;
}
