import { getLocale, type Locale } from "@hamper/messages/runtime";

/** "Wash & Fold, Ironing only", joined as the language joins things. */
export function formatList(items: string[], locale: Locale = getLocale()): string {
  return new Intl.ListFormat(locale, { style: "narrow" }).format(items);
}
