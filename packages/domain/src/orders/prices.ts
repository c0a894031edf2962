import type { Locale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { Offer, offersOf } from "../catalogue/offer.ts";
import { BookingSettings } from "./booking-settings.ts";

/** All that a screen needs in order to price a booking as the server will. */
export const Prices = v.object({
  offers: v.object({ "seven-step": v.array(Offer), "five-step": v.array(Offer) }),
  ...v.pick(BookingSettings, ["deliveryFeeFils", "minimumOrderFils", "expressPercent"]).entries,
});
export type Prices = v.InferOutput<typeof Prices>;

export function pricesOf(settings: BookingSettings, locale: Locale): Prices {
  const { services, deliveryFeeFils, minimumOrderFils, expressPercent } = settings;
  return {
    offers: {
      "seven-step": offersOf(services, "seven-step", locale),
      "five-step": offersOf(services, "five-step", locale),
    },
    deliveryFeeFils,
    minimumOrderFils,
    expressPercent,
  };
}
