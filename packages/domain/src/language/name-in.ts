import { getLocale, type Locale } from "@hamper/messages/runtime";

/** What a service, an item or an area is called. Whatever has no Arabic name keeps its English one. */
export function nameIn(
  { name, nameAr }: { name: string; nameAr?: string },
  locale: Locale = getLocale(),
): string {
  return (locale === "ar" && nameAr) || name;
}
