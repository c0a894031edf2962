import type { Address } from "@hamper/domain/addresses/address";
import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Offer } from "@hamper/domain/catalogue/offer";
import type { Contact } from "@hamper/domain/customers/contact";
import type { Prefill } from "@hamper/domain/embedding/messages";
import type { Obstacle } from "@hamper/domain/embedding/obstacles";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Frequency } from "@hamper/domain/orders/order";
import type { Item } from "@hamper/domain/pricing/item";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { randomId } from "@hamper/ui/random-id";
import { create } from "zustand";
import { type ChosenLeg, deliveryConflict, noSlot } from "./chosen-slot.ts";
import { forgetOutdatedPrices, usePrices } from "./prices.ts";
import type { Saving } from "./saving.ts";

/** What the customer has entered so far, in whichever flow the page shows. */
export type Draft = Saving &
  Record<LegKind, ChosenLeg> & {
    services: Offer[];
    /** The customer's own count, at the prices shown. Only what is under `services` is booked. */
    count?: Item[];
    /** The ids of the services that are booked only because a garment of theirs was counted. */
    joinedByCount?: string[];
    /** What is typed in the price list, by price id, until the list is closed. */
    counting?: Record<string, string>;
    contact: Contact;
    address: Address;
    /** An amount of AED as it is typed, or blank. */
    askAbove: string;
    whatsappOptIn: boolean;
    frequency: Frequency;
    tip: BookingRequest["tip"];
    /** What the host page filled in. */
    prefilled: Prefill;
    /** Where this try at booking came from, and what the funnel has counted of it. */
    visit?: {
      flow: Flow;
      language: Locale;
      attribution: Record<string, string>;
      step: number;
      obstacles: Obstacle[];
      areaIds: string[];
    };
    /** Why a leg's time was cleared, until a new one is chosen. */
    cleared: Partial<Record<LegKind, string>>;
  };

export const useDraft = create<Draft>(() => ({
  key: randomId(),
  services: [],
  pickup: { option: "in-person", ...noSlot },
  delivery: { option: "in-person", ...noSlot },
  contact: { firstName: "", lastName: "", phoneNumber: "", email: "", comments: "" },
  address: { street: "", area: "", type: "home", details: "", location: null },
  askAbove: "",
  whatsappOptIn: false,
  frequency: "once",
  tip: 0,
  prefilled: {},
  cleared: {},
}));
const { getState, setState } = useDraft;

export function addService(offer: Offer): void {
  setState({ services: [...new Set([...getState().services, offer])] });
  forgetOutdatedPrices();
  clearImpossibleDelivery();
}

export function removeService(offer: Offer): void {
  setState(({ services, joinedByCount }) => ({
    services: services.filter((service) => service !== offer),
    joinedByCount: joinedByCount?.filter((id) => id !== offer.id),
  }));
  forgetOutdatedPrices();
}

export function changeContact(change: Partial<Contact>): void {
  setState({ contact: { ...getState().contact, ...change } });
}

export function changeAddress(change: Partial<Address>): void {
  setState({ address: { ...getState().address, ...change } });
}

export function changeLeg(kind: LegKind, change: Partial<ChosenLeg>): void {
  setState((draft) => ({
    [kind]: { ...draft[kind], ...change },
    cleared: change.time ? { ...draft.cleared, [kind]: undefined } : draft.cleared,
  }));
  clearImpossibleDelivery();
}

export function clearTime(kind: LegKind, reason: string): void {
  setState((draft) => ({
    [kind]: { ...draft[kind], time: "" },
    cleared: { ...draft.cleared, [kind]: reason },
  }));
}

/** Says whether it did. `cause` is for a caller who knows better why. */
export function clearImpossibleDelivery(cause?: string): boolean {
  const { pickup, delivery, services } = getState();
  const reason = deliveryConflict(pickup, delivery, services, usePrices.getState().sameDay);
  if (!reason) return false;
  setState({ delivery: { ...delivery, ...noSlot } });
  clearTime("delivery", m.booking_delivery_cleared({ reason: cause ?? reason }));
  return true;
}
