import type { Offer } from "@hamper/domain/catalogue/offer";
import type { Address } from "@hamper/domain/customers/address";
import type { Contact } from "@hamper/domain/customers/contact";
import type { LegKind } from "@hamper/domain/orders/leg";
import { m } from "@hamper/messages";
import { create } from "zustand";
import { type ChosenLeg, deliveryConflict, noSlot } from "../schedule/chosen-slot.ts";

/** The first five steps. The checkout decides when the code and the outcome are shown. */
export type DraftStep = "services" | LegKind | "contact" | "review";

export type Draft = Record<LegKind, ChosenLeg> & {
  step: DraftStep;
  /** False until the customer leaves the first screen, which must not take the host page's focus. */
  started: boolean;
  services: Offer[];
  contact: Contact;
  address: Address;
  /** Why a leg's time was cleared, until a new one is chosen. */
  cleared: Partial<Record<LegKind, string>>;
};

export const useDraft = create<Draft>(() => ({
  step: "services",
  started: false,
  services: [],
  pickup: { option: "in-person", ...noSlot },
  delivery: { option: "in-person", ...noSlot },
  contact: { firstName: "", lastName: "", phoneNumber: "", email: "", comments: "" },
  address: { street: "", area: "", type: "home", details: "", location: null },
  cleared: {},
}));
const { getState, setState } = useDraft;

export function goTo(step: DraftStep): void {
  setState({ step, started: true });
}

export function addService(offer: Offer): void {
  const { services } = getState();
  if (services.includes(offer)) return;
  setState({ services: [...services, offer] });
  clearImpossibleDelivery();
  leaveServices();
}

export function leaveServices(): void {
  const { pickup, delivery } = getState();
  goTo(pickup.time && delivery.time ? "contact" : "pickup");
}

export function removeService(offer: Offer): void {
  const services = getState().services.filter((service) => service !== offer);
  setState(services.length > 0 ? { services } : { services, step: "services" });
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

/** The same customer is likely to book again, so who and where they are stays. */
export function startAgain(): void {
  const { contact, address } = getState();
  setState({ ...useDraft.getInitialState(), started: true, contact: { ...contact, comments: "" }, address });
}

function clearImpossibleDelivery(): void {
  const { pickup, delivery, services } = getState();
  const reason = deliveryConflict(pickup, delivery, services);
  if (!reason) return;
  setState({ delivery: { ...delivery, ...noSlot } });
  clearTime("delivery", m.booking_delivery_cleared({ reason }));
}
