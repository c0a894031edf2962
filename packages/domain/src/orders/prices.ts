import type { Locale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { Offer, offersOf } from "../catalogue/offer.ts";
import { ratesIn } from "../zones/rates-in.ts";
import { Zone } from "../zones/zone.ts";
import { BookingSettings } from "./booking-settings.ts";

export const BookingRates = v.pick(BookingSettings, [
  "deliveryFeeFils",
  "freeDeliveryAboveFils",
  "minimumOrderFils",
  "expressPercent",
  "sameDay",
]);

/** All that a screen needs in order to price a booking as the server will. */
export const Prices = v.object({
  offers: v.object({ "seven-step": v.array(Offer), "five-step": v.array(Offer) }),
  ...BookingRates.entries,
  /** The zone whose rates these are, or null for the general ones. */
  zone: v.nullable(Zone),
});
export type Prices = v.InferOutput<typeof Prices>;

export function pricesOf(settings: BookingSettings, locale: Locale, zone: Zone | null = null): Prices {
  const { services, expressPercent, sameDay } = settings;
  return {
    offers: {
      "seven-step": offersOf(services, "seven-step", locale),
      "five-step": offersOf(services, "five-step", locale),
    },
    ...ratesIn(zone, settings),
    expressPercent,
    sameDay,
  };
}
