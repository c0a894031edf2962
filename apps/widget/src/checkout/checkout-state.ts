import type { Offer } from "@hamper/domain/catalogue/offer";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { BookedOrder } from "@hamper/domain/orders/order-view";
import { randomId } from "@hamper/ui/random-id";
import { create } from "zustand";
import { useCardDraft } from "../cards/card-draft.ts";
import { useDraft } from "../draft.ts";
import { storefront } from "../storefront.ts";
import type { SentCode } from "./request-code.ts";

/** The way from a finished draft to a saved order, whichever flow filled the draft in. */
type Checkout = {
  booking?: BookingRequest;
  needsCode: boolean;
  busy: boolean;
  /** Set while a code is awaited. */
  sentCode?: SentCode;
  /** Why a code could not be sent or was not accepted, or the booking must be confirmed again. */
  codeError?: string;
  /** Why the order could not be saved. */
  failure?: { text: string; field?: string };
  /** A reload loses this, and keeps the draft's receipt. */
  order?: BookedOrder;
  /** The same, if this page is the first to hear of it. */
  sale?: BookedOrder;
};

export const useCheckout = create<Checkout>(() => ({
  needsCode: storefront.verification !== "off",
  busy: false,
}));

export function returnToDraft(): void {
  useCheckout.setState({ sentCode: undefined, codeError: undefined, failure: undefined });
}

/** The same customer is likely to book again, so who and where they are stays. */
export function startAnotherBooking(services: Offer[] = []): void {
  const { contact, address, prefilled, prefilledFor } = useDraft.getState();
  const kept = { contact: { ...contact, comments: "" }, address, prefilled, prefilledFor };
  useDraft.setState(
    { ...useDraft.getInitialState(), ...kept, services, key: randomId(), separate: true },
    true,
  );
  useCheckout.setState(useCheckout.getInitialState(), true);
  useCardDraft.setState({}, true);
}
