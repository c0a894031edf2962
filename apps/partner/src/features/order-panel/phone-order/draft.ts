import type { Address } from "@hamper/domain/addresses/address";
import type { Offer } from "@hamper/domain/catalogue/offer";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { type BookingTerms, bookingTerms, expectedPriceOf } from "@hamper/domain/orders/booking-terms";
import type { Handover } from "@hamper/domain/orders/handover";
import type { Prices } from "@hamper/domain/orders/prices";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { slowestOf } from "@hamper/domain/scheduling/turnaround";
import { addDays, dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { noAddress } from "../fields/address-fields.tsx";
import { type ContactDraft, detailsOf, noCompany } from "../fields/contact-fields.tsx";

export type Draft = {
  customerDetails: ContactDraft;
  address: Address;
  whatsappOptIn: boolean;
  selectedServices: string[];
  pickupDetails: { option: Handover; date: string; time: string; evening: string };
  /** The date is null until someone picks one. */
  deliveryDetails: { option: Handover; date: string | null; time: string; evening: string };
};

/** The soonest delivery that is not express. */
const usualTurnaroundDays = 2;

export function blankDraft(now: Date): Draft {
  return {
    customerDetails: {
      phoneNumber: "",
      firstName: "",
      lastName: "",
      email: "",
      comments: "",
      company: noCompany,
    },
    address: noAddress,
    whatsappOptIn: false,
    selectedServices: [],
    pickupDetails: { option: "in-person", date: dubaiDate(now), time: "", evening: "" },
    deliveryDetails: { option: "in-person", date: null, time: "09:00-19:00", evening: "" },
  };
}

/** Until someone picks the delivery day, it follows the pickup and the services. */
function deliveryDayOf({ pickupDetails, deliveryDetails, selectedServices }: Draft, offers: Offer[]): string {
  const pickupDay = isRealDate(pickupDetails.date) ? workingDay(pickupDetails) : dubaiDate(new Date());
  const slowest = slowestOf(offers.filter(({ id }) => selectedServices.includes(id)));
  return (
    deliveryDetails.date ?? addDays(pickupDay, Math.max(usualTurnaroundDays, slowest?.turnaroundDays ?? 0))
  );
}

/** What the draft is priced by. A ticked service that has since been hidden is left out. */
export function termsOf(draft: Draft, prices: Prices): BookingTerms {
  const offers = prices.offers["seven-step"];
  const services = draft.selectedServices.flatMap((id) => offers.filter((offer) => offer.id === id));
  const delivery = { ...draft.deliveryDetails, date: deliveryDayOf(draft, offers) };
  return bookingTerms("seven-step", { services, pickup: draft.pickupDetails, delivery }, prices);
}

/** An order with no address at all is saved, and flagged. */
export function requestOf(draft: Draft, prices: Prices): BookingInput {
  const { customerDetails, address, pickupDetails, deliveryDetails, whatsappOptIn } = draft;
  const terms = termsOf(draft, prices);
  return {
    customerDetails: detailsOf(customerDetails),
    address: address.street || address.area || address.details ? address : null,
    selectedServices: terms.services.map(({ id }) => ({ id })),
    pickupDetails,
    deliveryDetails: { ...deliveryDetails, date: terms.delivery.date },
    // An empty box withdraws nothing: the caller may have agreed before.
    whatsappOptIn: whatsappOptIn || undefined,
    ...expectedPriceOf(terms),
  };
}
