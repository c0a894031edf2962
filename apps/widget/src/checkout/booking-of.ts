import { Address } from "@hamper/domain/addresses/address";
import type { Flow } from "@hamper/domain/catalogue/flow";
import { CustomerDetails } from "@hamper/domain/customers/contact";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { bookingTerms, expectedPriceOf } from "@hamper/domain/orders/booking-terms";
import { getLocale } from "@hamper/messages/runtime";
import * as v from "valibot";
import type { ChosenLeg } from "../chosen-slot.ts";
import type { Draft } from "../draft.ts";
import { shownTermsVersion } from "../laundry-terms/shown-terms.ts";
import { isPractice } from "../page-options.ts";
import { usePrices } from "../prices.ts";
import { storefront } from "../storefront.ts";
import { askAboveFilsOf } from "./ask-above.tsx";

/** The request for a draft whose contact details and address have been checked. */
export function bookingOf(flow: Flow, draft: Draft): BookingRequest {
  const terms = bookingTerms(flow, draft, usePrices.getState());
  return {
    customerDetails: v.parse(CustomerDetails, draft.contact),
    selectedServices: draft.services.map(({ id, name, priceInfo }) => ({ id, name, priceInfo })),
    ...(terms.items.length > 0 && {
      items: terms.items.map(({ id, quantity, note }) => ({ id, quantity, note })),
    }),
    pickupDetails: detailsOf(draft.pickup),
    deliveryDetails: detailsOf(draft.delivery),
    address: v.parse(Address, draft.address),
    askAboveFils: askAboveFilsOf(draft.askAbove),
    whatsappOptIn: (storefront.whatsapp && draft.whatsappOptIn) || undefined,
    locale: getLocale(),
    flow,
    frequency: draft.frequency,
    tip: draft.tip,
    practice: isPractice || undefined,
    expectedTermsVersion: shownTermsVersion(),
    separate: draft.separate ?? false,
    ...expectedPriceOf(terms),
  };
}

/** The server works out the evening for itself. */
function detailsOf({ option, date, time }: ChosenLeg): BookingRequest["pickupDetails"] {
  return { option, date, time };
}
