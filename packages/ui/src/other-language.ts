import { getLocale } from "@hamper/messages/runtime";

/** The language that this page is not in, under its own name, and this page's address in it. */
export function otherLanguage(search: string = location.search): {
  lang: string;
  name: string;
  href: string;
} {
  const [lang, name] = getLocale() === "ar" ? ["en", "English"] : ["ar", "العربية"];
  const query = new URLSearchParams(search);
  query.set("lang", lang);
  return { lang, name, href: `?${query}${globalThis.location?.hash ?? ""}` };
}
