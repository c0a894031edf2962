import type { Address } from "@hamper/domain/addresses/address";
import type { Offer } from "@hamper/domain/catalogue/offer";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { Handover } from "@hamper/domain/orders/handover";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { slowestOf } from "@hamper/domain/scheduling/turnaround";
import { addDays, dubaiDate, type IsoDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { noAddress } from "../fields/address-fields.tsx";
import type { ContactDraft } from "../fields/contact-fields.tsx";
import type { SlotDraft } from "../fields/slot-fields.tsx";

export type LegDraft = SlotDraft & { option: Handover };

export type Draft = Record<LegKind, LegDraft> & {
  contact: ContactDraft;
  address: Address;
  whatsappOptIn: boolean;
  serviceIds: string[];
  /** Until someone picks the delivery day, it follows the pickup and the services. */
  deliveryDayChosen: boolean;
};

/** The soonest delivery that is not express. */
const usualTurnaroundDays = 2;

export function blankDraft(now: Date): Draft {
  const today = dubaiDate(now);
  return {
    contact: { phoneNumber: "", firstName: "", lastName: "", email: "", comments: "", company: null },
    address: noAddress,
    whatsappOptIn: false,
    serviceIds: [],
    pickup: { option: "in-person", date: today, time: "" },
    delivery: { option: "in-person", date: addDays(today, usualTurnaroundDays), time: "09:00-19:00" },
    deliveryDayChosen: false,
  };
}

export function withUsualDeliveryDay(draft: Draft, offers: Offer[]): Draft {
  if (draft.deliveryDayChosen || !isRealDate(draft.pickup.date)) return draft;
  return { ...draft, delivery: { ...draft.delivery, date: usualDeliveryDay(draft, offers) } };
}

function usualDeliveryDay({ pickup, serviceIds }: Draft, offers: Offer[]): IsoDate {
  const slowest = slowestOf(offers.filter(({ id }) => serviceIds.includes(id)));
  return addDays(pickup.date, Math.max(usualTurnaroundDays, slowest?.turnaroundDays ?? 0));
}

/** An order with no address at all is saved, and flagged. */
export function requestOf(draft: Draft): BookingInput {
  const { contact, address, serviceIds, pickup, delivery, whatsappOptIn } = draft;
  return {
    customerDetails: contact,
    address: address.street || address.area || address.details ? address : null,
    selectedServices: serviceIds.map((id) => ({ id })),
    pickupDetails: pickup,
    deliveryDetails: delivery,
    // An empty box withdraws nothing: the caller may have agreed before.
    whatsappOptIn: whatsappOptIn || undefined,
  };
}
