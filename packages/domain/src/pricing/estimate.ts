import { priceBill, type Terms } from "./price-bill.ts";
import { type Totals, totalsOf } from "./totals.ts";

/** No minimum, fee or surcharge. */
export const plainTerms: Terms = {
  services: [],
  items: [],
  quote: null,
  discount: null,
  billed: false,
  express: false,
  expressPercent: 0,
  sameDayPromise: null,
  sameDay: null,
  tipPercent: 0,
  deliveryFeeFils: 0,
  freeDeliveryAboveFils: null,
  minimumOrderFils: 0,
};

/** What a booking on these terms would come to, for a screen to show before there is an order. */
export function estimateOf(terms: Partial<Terms>): Totals {
  return totalsOf(priceBill({ ...plainTerms, ...terms }));
}

/** What a bill on these terms adds in order to reach the minimum. */
export function topUpOf(terms: Terms): number {
  return priceBill(terms).find(({ kind }) => kind === "minimum_order")?.amountFils ?? 0;
}
