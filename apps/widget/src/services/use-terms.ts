import type { Flow } from "@hamper/domain/catalogue/flow";
import { type BookingTerms, bookingTerms } from "@hamper/domain/orders/booking-terms";
import { useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";

/** What the draft is priced by, on every screen and in the request. */
export function useTerms(flow: Flow): BookingTerms {
  return bookingTerms(flow, useDraft(), usePrices());
}
