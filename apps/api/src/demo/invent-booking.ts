import { offersOf } from "@hamper/domain/catalogue/offer";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { handovers } from "@hamper/domain/orders/handover";
import { type Slot, windowText } from "@hamper/domain/scheduling/slot";
import { slowestOf } from "@hamper/domain/scheduling/turnaround";
import type { Random } from "@hamper/domain/solver/random";
import { addDays, type IsoDate } from "@hamper/domain/time/dubai-time";
import { sampleCustomers } from "./sample-customers.ts";
import type { Cast } from "./story.ts";

export type Wish = { pickupDate: IsoDate; fromHour?: number; deliveryDate?: IsoDate };
export type InventedBooking = { request: BookingInput; basket: string[]; pickup: Slot; delivery: Slot };

const everyday = [
  ["wash-fold"],
  ["wash-fold"],
  ["clean-iron"],
  ["wash-fold", "clean-iron"],
  ["ironing-only"],
];
const slow = [["duvets-bulky"], ["wash-fold", "duvets-bulky"], ["sneakers-cleaning"]];

export function inventBooking(random: Random, { settings }: Cast, wish: Wish): InventedBooking {
  const flow = !wish.fromHour && random.chance(0.3) ? "five-step" : "seven-step";
  const basket = random.pick(!wish.deliveryDate && random.chance(0.14) ? slow : everyday);
  const offers = offersOf(settings.services, flow).filter(({ id }) => basket.includes(id));
  const days = Math.max(slowestOf(offers)?.turnaroundDays ?? 1, random.pick([1, 2, 2, 2, 2, 2, 2, 3, 3, 3]));
  const deliveryDate = wish.deliveryDate ?? addDays(wish.pickupDate, days);

  const fromHour = Math.min(20, Math.max(9, wish.fromHour ?? 9));
  const [pickup, delivery] =
    flow === "five-step"
      ? [
          slot(wish.pickupDate, random.pick([9, 12, 15, 18]), 3),
          slot(deliveryDate, random.pick([12, 15, 18]), 3),
        ]
      : [
          slot(wish.pickupDate, fromHour + random.below(21 - fromHour), 1),
          wish.deliveryDate || random.chance(0.4)
            ? slot(deliveryDate, 9, 10)
            : slot(deliveryDate, 10 + random.below(5), 1),
        ];
  const written = (leg: Slot): BookingInput["pickupDetails"] => ({
    option: random.pick(handovers),
    date: leg.date,
    time: windowText(leg),
  });

  // A few regulars place most of the orders.
  const regulars = sampleCustomers.slice(0, random.chance(0.45) ? 50 : undefined);
  const request = {
    ...random.pick(regulars),
    flow,
    selectedServices: basket.map((id) => ({ id })),
    pickupDetails: written(pickup),
    deliveryDetails: written(delivery),
    tip: flow === "five-step" ? random.pick([0, 0, 10] as const) : 0,
  } as const;
  return { request, basket, pickup, delivery };
}

function slot(date: IsoDate, hour: number, hours: number): Slot {
  return { date, startMinute: hour * 60, endMinute: (hour + hours) * 60 };
}
