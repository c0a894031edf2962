import { getLocale, type Locale } from "@hamper/messages/runtime";

/** "Wash & Fold, Ironing only". Arabic's own "and" would run into the "and" inside a service's name. */
export function formatList(items: string[], locale: Locale = getLocale()): string {
  return items.join(locale === "ar" ? "، " : ", ");
}
