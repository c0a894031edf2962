import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { wordsIn } from "../language/name-in.ts";
import type { HomeSettings } from "./home-settings.ts";

/** A headline that is missing in the page's language gives way to Hamper's own. An address is useful in either. */
export function homeWords(own: HomeSettings): { headline: string; tagline: string; address: string } {
  const isArabic = getLocale() === "ar";
  return {
    headline: (isArabic ? own.headlineAr : own.headline) || m.home_title(),
    tagline: (isArabic ? own.taglineAr : own.tagline) || m.home_lead(),
    address: wordsIn(getLocale(), own.shopAddress, own.shopAddressAr) || own.shopAddressAr,
  };
}
