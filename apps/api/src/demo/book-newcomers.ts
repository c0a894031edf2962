import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { Source } from "@hamper/domain/orders/order";
import { windowText } from "@hamper/domain/scheduling/slot";
import { addDays, type IsoDate } from "@hamper/domain/time/dubai-time";
import { verifyPhone } from "../simulation/people/customer/verify-phone.ts";
import { newExternalId } from "../simulation/people/integrator/marketplace-checkout.ts";
import type { Team } from "../simulation/people/open-laundry.ts";
import { newPerson } from "../simulation/people/person.ts";
import type { Scene } from "./order-steps.ts";
import { newcomers } from "./sample-customers.ts";

export type Wish = {
  source: Exclude<Source, "carried_over">;
  pickupDate: IsoDate;
  hour: number;
  /** From the pickup to the delivery: 1 is express, and 0 the same day. */
  days?: number;
  changes?: Partial<BookingInput>;
};

export type Book = (wish: Wish) => Promise<Pick<Scene, "order" | "customer">>;

/** Books one new customer after another, and adds each order to those that are `leftAlone`. */
export function bookNewcomers({ owner, clerks, marketplace }: Team, leftAlone: Set<string>): Book {
  const { random } = owner;
  const households = newcomers.values();

  return async ({ source, pickupDate, hour, days = 2, changes }) => {
    const household = households.next().value;
    if (!household) throw new Error("The demo needs more sample customers");
    const { firstName, phoneNumber } = household.customerDetails;
    const customer = newPerson(owner, "customer", firstName ?? "");
    const body: BookingInput = {
      ...household,
      flow: "seven-step",
      selectedServices: random
        .pick([["wash-fold"], ["wash-fold", "ironing-only"], ["wash-fold", "clean-iron"]])
        .map((id) => ({ id })),
      pickupDetails: { option: "in-person", date: pickupDate, time: hourFrom(hour) },
      deliveryDetails: {
        option: "in-person",
        date: addDays(pickupDate, days),
        time: days === 0 ? hourFrom(hour + 8) : "09:00-19:00",
      },
      verificationToken: source === "online" ? await verifyPhone(customer, phoneNumber ?? "") : undefined,
      separate: true,
      externalId: source === "api" ? newExternalId(random) : undefined,
      override: source === "office",
      ...changes,
    };
    const booker = { online: customer, office: random.pick(clerks), api: marketplace }[source];
    const { id, ref_no } = await booker.api("POST /api/orders", { body });
    leftAlone.add(ref_no);
    return { customer, order: await owner.api("GET /api/orders/:id", { params: { id } }) };
  };
}

function hourFrom(hour: number): string {
  return windowText({ startMinute: hour * 60, endMinute: (hour + 1) * 60 });
}
