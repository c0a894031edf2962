import type { Offer } from "@hamper/domain/catalogue/offer";
import type { Rates } from "@hamper/domain/orders/booking-terms";
import type { Prices } from "@hamper/domain/orders/prices";
import type { Item } from "@hamper/domain/pricing/item";
import { create } from "zustand";
import { storefront } from "./storefront.ts";

/** A draft's services and count, and the laundry's rates, as the customer was shown them. */
export type Shown = Rates & { services: Offer[]; count?: Item[] };

/** The laundry's prices as last heard. `outdated` is what they replaced, until the customer moves on. */
export const usePrices = create<Prices & { outdated?: Shown }>(storefrontPrices);

export function storefrontPrices(): Prices {
  return { offers: storefront.offers, ...ratesOf(storefront) };
}

export function ratesOf(rates: Rates): Rates {
  const { zone, deliveryFeeFils, freeDeliveryAboveFils, minimumOrderFils, expressPercent, sameDay } = rates;
  return { zone, deliveryFeeFils, freeDeliveryAboveFils, minimumOrderFils, expressPercent, sameDay };
}

export function forgetOutdatedPrices(): void {
  usePrices.setState({ outdated: undefined });
}
