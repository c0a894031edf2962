import { offersOf } from "@hamper/domain/catalogue/offer";
import type { Storefront } from "@hamper/domain/partners/storefront";
import { getLocale } from "@hamper/messages/runtime";
import { usesWhatsapp } from "../../care/messages/whatsapp-opt-in.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { offersLogIn, verificationMode } from "../../identity/partners/verification-mode.ts";
import type { Config } from "../../platform/config/config.ts";

export function storefrontOf(config: Config, partner: Partner): Storefront {
  const { slug, isDefault, logoUrl, areasNarrowed, settings } = partner;
  const { name, helpPhone, bookingEmail, brandColour, services } = settings;
  const { deliveryFeeFils, minimumOrderFils, expressPercent, openingHours, closedDates, specialHours } =
    settings;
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
    expressPercent,
    openingHours,
    closedDates,
    specialHours,
    trial: config.trial,
    verification: verificationMode(config, settings),
    logIn: offersLogIn(config),
    whatsapp: usesWhatsapp(config, partner),
    offers: {
      "seven-step": offersOf(services, "seven-step", getLocale()),
      "five-step": offersOf(services, "five-step", getLocale()),
    },
  };
}
