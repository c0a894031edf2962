import { getLocale, type Locale } from "@hamper/messages/runtime";

/** What a service, an item or an area is called. */
export function nameIn(
  { name, nameAr }: { name: string; nameAr?: string },
  locale: Locale = getLocale(),
): string {
  return wordsIn(locale, name, nameAr ?? "");
}

/** A partner's own words, which stay English wherever they have not been translated. */
export function wordsIn<Words extends string | string[]>(
  locale: Locale,
  english: Words,
  arabic: Words,
): Words {
  return locale === "ar" && arabic.length > 0 ? arabic : english;
}
