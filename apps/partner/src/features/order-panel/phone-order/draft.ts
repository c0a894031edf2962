import type { Address } from "@hamper/domain/addresses/address";
import type { Offer } from "@hamper/domain/catalogue/offer";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { type BookingTerms, bookingTerms, expectedPriceOf } from "@hamper/domain/orders/booking-terms";
import type { Handover } from "@hamper/domain/orders/handover";
import { type Dated, workingDay } from "@hamper/domain/scheduling/slot";
import { slowestOf } from "@hamper/domain/scheduling/turnaround";
import { comesOn, type ZoneDays } from "@hamper/domain/scheduling/zone-days";
import { addDays, dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { ratesIn } from "@hamper/domain/zones/rates-in";
import { type Placed, placeOfLeg, zoneOf } from "@hamper/domain/zones/zone-of";
import { noAddress } from "../fields/address-fields.tsx";
import { type ContactDraft, detailsOf, noCompany } from "../fields/contact-fields.tsx";
import type { OfficePrices } from "../queries.ts";

export type Draft = {
  customerDetails: ContactDraft;
  address: Address;
  deliversElsewhere: boolean;
  deliveryAddress: Address;
  whatsappOptIn: boolean;
  selectedServices: string[];
  pickupDetails: LegDraft;
  deliveryDetails: LegDraft;
};

/** The date is null until someone picks one. */
type LegDraft = { option: Handover; date: string | null; time: string; evening: string };

/** The soonest delivery that is not express. */
const usualTurnaroundDays = 2;

export const usualDeliveryTime = "09:00-19:00";

export function blankDraft(): Draft {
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
    deliversElsewhere: false,
    deliveryAddress: noAddress,
    whatsappOptIn: false,
    selectedServices: [],
    pickupDetails: { option: "in-person", date: null, time: "", evening: "" },
    deliveryDetails: { option: "in-person", date: null, time: usualDeliveryTime, evening: "" },
  };
}

/** Until someone picks the delivery day, it follows the pickup, the services and the zone. */
function usualDeliveryDay(pickup: Dated, services: Offer[], zone: ZoneDays): string {
  const pickupDay = isRealDate(pickup.date) ? workingDay(pickup) : dubaiDate(new Date());
  const days = Math.max(usualTurnaroundDays, slowestOf(services)?.turnaroundDays ?? 0);
  return firstVanDay(addDays(pickupDay, days), zone);
}

function firstVanDay(date: string, zone: ZoneDays): string {
  return comesOn(zone, { date }) ? date : firstVanDay(addDays(date, 1), zone);
}

export function placesOf({ address, deliversElsewhere, deliveryAddress }: Draft): Placed {
  return { address, deliveryAddress: deliversElsewhere ? deliveryAddress : null, zone: null };
}

/** What the draft is priced by. A ticked service that has since been hidden is left out. */
export function termsOf(draft: Draft, prices: OfficePrices): BookingTerms {
  const offers = prices.offers["seven-step"];
  const zone = zoneOf(prices.zones, prices.areas, draft.address);
  const deliveryZone = zoneOf(prices.zones, prices.areas, placeOfLeg(placesOf(draft), "delivery"));
  const services = draft.selectedServices.flatMap((id) => offers.filter((offer) => offer.id === id));
  const { pickupDetails, deliveryDetails } = draft;
  const pickup = { ...pickupDetails, date: pickupDetails.date ?? firstVanDay(dubaiDate(new Date()), zone) };
  const delivery = {
    ...deliveryDetails,
    date: deliveryDetails.date ?? usualDeliveryDay(pickup, services, deliveryZone),
  };
  return bookingTerms("seven-step", { services, pickup, delivery }, { ...prices, ...ratesIn(zone, prices) });
}

/** An order with no address at all is saved, and flagged. */
export function requestOf(draft: Draft, prices: OfficePrices): BookingInput {
  const { customerDetails, address, pickupDetails, deliveryDetails, whatsappOptIn } = draft;
  const terms = termsOf(draft, prices);
  return {
    customerDetails: detailsOf(customerDetails),
    address: address.street || address.area || address.details ? address : null,
    deliveryAddress: draft.deliversElsewhere ? draft.deliveryAddress : undefined,
    selectedServices: terms.services.map(({ id }) => ({ id })),
    pickupDetails: { ...pickupDetails, date: terms.pickup.date },
    deliveryDetails: { ...deliveryDetails, date: terms.delivery.date },
    // An empty box withdraws nothing: the caller may have agreed before.
    whatsappOptIn: whatsappOptIn || undefined,
    ...expectedPriceOf(terms),
  };
}
