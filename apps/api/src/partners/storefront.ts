import { offersOf } from "@hamper/domain/catalogue/offer";
import type { Storefront } from "@hamper/domain/partners/storefront";
import type { Config } from "../config.ts";
import { verificationMode } from "../verification/verification-mode.ts";
import type { Partner } from "./partner.ts";

export function storefrontOf(config: Config, partner: Partner): Storefront {
  const { slug, isDefault, logoUrl, areasNarrowed, settings } = partner;
  const { name, helpPhone, bookingEmail, brandColour, services } = settings;
  const { deliveryFeeFils, minimumOrderFils, openingHours, closedDates, specialHours } = settings;
  return {
    slug,
    isDefault,
    logoUrl,
    areasNarrowed,
    name,
    helpPhone,
    bookingEmail,
    brandColour,
    deliveryFeeFils,
    minimumOrderFils,
    openingHours,
    closedDates,
    specialHours,
    trial: config.trial,
    verification: verificationMode(config, settings),
    offers: { "seven-step": offersOf(services, "seven-step"), "five-step": offersOf(services, "five-step") },
  };
}
