import { isSameSlot, type Slot, slotOf, workingDay } from "../scheduling/slot.ts";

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
  const { date, evening, startMinute, endMinute } = agreedDelivery ?? delivery;
  const agreed = { date, startMinute, endMinute, ...(evening && { evening }) };
  if (askedBy === "customer" || isSameSlot(slot, agreed)) return null;
  // To pick an hour on a day to which the laundry put the delivery off is not to agree to that day.
  const stillPutOff = workingDay(slot) === workingDay(delivery) && workingDay(agreed) < workingDay(slot);
  return askedBy === "laundry" || stillPutOff || isSameSlot(slot, delivery) ? agreed : null;
}

type Written = { date: string; time: string; evening?: string };
type ShownOrder = {
  delivery_date: string;
  delivery_time: string;
  delivery_evening: string | null;
  agreed_delivery: Written | null;
};

/** The same for an order as the API shows it. */
export function shownAgreedAfterMove(
  order: ShownOrder,
  { date, time, evening }: Written,
  askedBy?: Asker,
): Slot | null {
  const { agreed_delivery: agreed } = order;
  const promised = {
    delivery: slotOf(order.delivery_date, order.delivery_time, order.delivery_evening),
    agreedDelivery: agreed && slotOf(agreed.date, agreed.time, agreed.evening),
  };
  return agreedAfterMove(promised, slotOf(date, time, evening), askedBy);
}
