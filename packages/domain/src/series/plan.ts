import type { Handover } from "../orders/handover.ts";
import type { Leg } from "../orders/leg.ts";
import type { Frequency, Order } from "../orders/order.ts";
import type { Item } from "../pricing/item.ts";
import { windowText } from "../scheduling/slot.ts";
import { addDays, daysBetween, dubaiDate, type IsoDate } from "../time/dubai-time.ts";

const bookedDaysAhead = 7;

const intervalDays: Record<Frequency, number> = {
  once: 0,
  weekly: 7,
  "every-two-weeks": 14,
  "every-four-weeks": 28,
};

type PlannedLeg = { option: Handover; time: string; afterMidnight?: true };

/** What a series repeats. It is fixed at booking, so that changing one order changes no other. */
export type Plan = {
  frequency: Frequency;
  services: { id: string; name: string }[];
  /** The customer's own count, if they booked with one. Its notes were about the first pickup alone. */
  items?: Item[];
  pickup: PlannedLeg;
  delivery: PlannedLeg;
  daysToDelivery: number;
};

export function planOf({ frequency, services, items, pickup, delivery }: Order): Plan {
  const planned = (leg: Leg): PlannedLeg => ({
    option: leg.handover,
    time: windowText(leg),
    ...(leg.evening && { afterMidnight: true }),
  });
  return {
    frequency,
    services: services.map(({ id, name }) => ({ id, name })),
    ...(items.length > 0 && { items: items.map((item) => ({ ...item, note: "" })) }),
    pickup: planned(pickup),
    delivery: planned(delivery),
    daysToDelivery: daysBetween(pickup.date, delivery.date),
  };
}

export function dateAfter({ frequency }: Plan, date: IsoDate, times = 1): IsoDate {
  return addDays(date, intervalDays[frequency] * times);
}

/** The last pickup day that should have its order by now. */
export function bookingHorizon(now: Date): IsoDate {
  return addDays(dubaiDate(now), bookedDaysAhead);
}
