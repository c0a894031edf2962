import { pricesOf } from "@hamper/domain/orders/prices";
import type { Storefront } from "@hamper/domain/partners/storefront";
import { leavesOutDays } from "@hamper/domain/scheduling/zone-days";
import { getLocale } from "@hamper/messages/runtime";
import { usesWhatsapp } from "../../care/messages/whatsapp-opt-in.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { offersLogIn, verificationMode } from "../../identity/partners/verification-mode.ts";
import type { Config } from "../../platform/config/config.ts";

export function storefrontOf(config: Config, partner: Partner): Storefront {
  const { slug, isDefault, logoUrl, areasNarrowed, settings } = partner;
  const { name, helpPhone, bookingEmail, brandColour, openingHours, closedDates, specialHours } = settings;
  return {
    slug,
    isDefault,
    logoUrl,
    areasNarrowed,
    zoned: settings.zones.length > 0,
    daysByZone: settings.zones.some(leavesOutDays),
    name,
    helpPhone,
    bookingEmail,
    brandColour,
    typeface: settings.typeface,
    corners: settings.corners,
    openingHours,
    closedDates,
    specialHours,
    termsVersion: partner.termsVersion,
    chargesVat: Boolean(settings.trn),
    trial: config.trial,
    verification: verificationMode(config, settings),
    logIn: offersLogIn(config),
    whatsapp: usesWhatsapp(config, partner),
    ...pricesOf(settings, getLocale()),
  };
}
