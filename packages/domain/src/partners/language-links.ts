import { baseLocale, type Locale, locales } from "@hamper/messages/runtime";

/** The one address that search engines should know a page by, in a language. English needs no `lang`. */
export function urlIn(locale: Locale, url: string): string {
  return locale === baseLocale ? url : `${url}${url.includes("?") ? "&" : "?"}lang=${locale}`;
}

export function languageLinks(url: string): { hrefLang: string; href: string }[] {
  return [
    ...locales.map((locale) => ({ hrefLang: locale, href: urlIn(locale, url) })),
    { hrefLang: "x-default", href: url },
  ];
}
