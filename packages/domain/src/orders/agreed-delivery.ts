import { isSameSlot, type Slot, slotOf } from "../scheduling/slot.ts";

/** For whose sake the office moved an order. */
export const askers = ["customer", "laundry"] as const;
export type Asker = (typeof askers)[number];

type Promised = { delivery: Slot; agreedDelivery: Slot | null };

/** The last slot that the customer agreed to once the delivery is in `slot`, or null if that is `slot` itself. */
export function agreedAfterMove(
  { delivery, agreedDelivery }: Promised,
  slot: Slot,
  askedBy?: Asker,
): Slot | null {
  const { date, startMinute, endMinute } = agreedDelivery ?? delivery;
  const agreed = { date, startMinute, endMinute };
  if (askedBy === "customer" || isSameSlot(slot, agreed)) return null;
  // To pick an hour on a day to which the laundry put the delivery off is not to agree to that day.
  const stillPutOff = slot.date === delivery.date && agreed.date < slot.date;
  return askedBy === "laundry" || stillPutOff || isSameSlot(slot, delivery) ? agreed : null;
}

type Written = { date: string; time: string };
type ShownOrder = { delivery_date: string; delivery_time: string; agreed_delivery: Written | null };

/** The same for an order as the API shows it. */
export function shownAgreedAfterMove(
  order: ShownOrder,
  { date, time }: Written,
  askedBy?: Asker,
): Slot | null {
  const { agreed_delivery: agreed } = order;
  const promised = {
    delivery: slotOf(order.delivery_date, order.delivery_time),
    agreedDelivery: agreed && slotOf(agreed.date, agreed.time),
  };
  return agreedAfterMove(promised, slotOf(date, time), askedBy);
}
