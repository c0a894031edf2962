import { getLocale } from "@hamper/messages/runtime";

/** The language that this page is not in, under its own name, and this page's address in it. */
export function otherLanguage(): { lang: string; name: string; href: string } {
  const [lang, name] = getLocale() === "ar" ? ["en", "English"] : ["ar", "العربية"];
  const url = new URL(location.href);
  url.searchParams.set("lang", lang);
  return { lang, name, href: url.href };
}
