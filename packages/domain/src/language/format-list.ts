import { getLocale, type Locale } from "@hamper/messages/runtime";

/** "Wash & Fold, Ironing only". Arabic's own "and" would run into the "and" inside a service's name. */
export function formatList(items: string[], locale: Locale = getLocale()): string {
  return items.join(locale === "ar" ? "، " : ", ");
}

/** For what people typed. It runs in the direction of its first letter on any page, so it takes that script's comma. */
export function joinTyped(parts: string[]): string {
  return formatList(parts, /^\P{L}*\p{Script=Arabic}/u.test(parts.join("")) ? "ar" : "en");
}
