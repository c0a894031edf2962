import type { Flow } from "@hamper/domain/catalogue/flow";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { priceChanges } from "@hamper/domain/orders/price-changes";
import { api } from "../api.ts";
import { useDraft } from "../draft.ts";
import { ratesOf, usePrices } from "../prices.ts";
import { repriceDraft } from "../reprice-draft.ts";

/** Brings the page up to the laundry's current prices, and says whether any that apply to the draft have changed. */
export async function refreshPrices(flow: Flow): Promise<boolean> {
  const prices = await api("GET /api/prices", { query: {} });
  const shown = { services: useDraft.getState().services, ...ratesOf(usePrices.getState()) };
  usePrices.setState(prices);
  repriceDraft(flow, shown);
  return priceChanges(shown, bookingTerms(flow, useDraft.getState(), prices)).length > 0;
}
