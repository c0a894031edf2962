import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { handovers } from "@hamper/domain/orders/handover";
import type { BookedOrder } from "@hamper/domain/orders/order-view";
import type { Prices } from "@hamper/domain/orders/prices";
import { chooseDelivery, choosePickup } from "./choose-slots.ts";
import type { Person } from "./person.ts";
import type { Household } from "./plan.ts";

/** Whoever is making a household's booking, and what they do with it once it is made. */
export type Booker = Person & {
  household: Household;
  /** As if everyone had left the page open: what it shows stays until a booking is refused for it. Prices go by area. */
  page: { prices?: Record<string, Prices>; garments?: PublicPrice[]; termsVersion?: number };
  onBooked: (order: BookedOrder) => void;
};

const baskets = [
  ["wash-fold"],
  ["wash-fold"],
  ["wash-fold", "clean-iron"],
  ["wash-fold", "clean-iron"],
  ["clean-iron"],
  ["clean-iron"],
  ["clean-iron", "ironing-only"],
  ["ironing-only"],
  ["wash-fold", "duvets-bulky"],
];

/** Fills in a booking from the slots that are on offer now. */
export async function draftBooking(me: Booker): Promise<BookingInput[]> {
  const { random, household } = me;
  const flow = random.chance(0.3) ? "five-step" : "seven-step";
  const services = random.pick(baskets).map((id) => ({ id }));
  const work = { flow, services, address: household.address } as const;
  const pickup = await choosePickup(me, work);
  const delivery = await chooseDelivery(me, work, pickup);
  return [
    {
      ...household,
      flow,
      selectedServices: services,
      pickupDetails: { option: random.pick(handovers), ...pickup },
      deliveryDetails: { option: random.pick(handovers), ...delivery },
      tip: flow === "five-step" ? random.pick([0, 0, 5, 10] as const) : 0,
      locale: random.chance(0.15) ? "ar" : "en",
    },
  ];
}

/** With the customer's own count of what is to be cleaned and ironed. */
export function withCount(draft: BookingInput, { random }: Person): BookingInput {
  const items = ["item:shirt", "item:kandura"].map((id) => ({ id, quantity: 1 + random.below(5) }));
  return { ...draft, items };
}

/** To an office somewhere among the laundry's customers, on a day when the van goes there. */
export async function withDeliveryAddress(draft: BookingInput, me: Person): Promise<BookingInput> {
  const { flow = "seven-step", selectedServices, pickupDetails, deliveryDetails } = draft;
  const deliveryAddress = anyOffice(me);
  const work = {
    flow,
    services: selectedServices.map(({ id }) => ({ id: id ?? "" })),
    address: deliveryAddress,
  };
  const slot = await chooseDelivery(me, work, pickupDetails);
  return { ...draft, deliveryAddress, deliveryDetails: { ...deliveryDetails, ...slot } };
}

export function anyOffice({ random, plan }: Person): NonNullable<BookingInput["deliveryAddress"]> {
  return {
    ...random.pick(plan.customers).address,
    type: "office",
    details: `Office ${1 + random.below(40)}`,
  };
}

export function hasGarments({ selectedServices }: BookingInput): boolean {
  return selectedServices.some(({ id }) => id === "clean-iron");
}

export function labelOfDraft({ pickupDetails }: BookingInput, { household }: Booker): string {
  return `${household.customerDetails.phoneNumber} for ${pickupDetails.date} ${pickupDetails.time}`;
}
