import { languages } from "@hamper/domain/embedding/options";
import type { Storefront } from "@hamper/domain/partners/storefront";
import { pageData } from "./page-data.ts";
import { arrivalTags, isPractice, pageOptions } from "./page-options.ts";

/** The server writes this into the page, so the first screen waits for no API call. */
export let storefront: Storefront = pageData("storefront");

/** The server renders for one laundry after another, each in one uninterrupted call. */
export function setStorefront(next: Storefront): void {
  storefront = next;
}

/** A link to another of this laundry's pages. A practice stays one, and the tags that brought the visitor go along. */
export function pageLink(path: string, query: Record<string, string> = {}): string {
  const language = languages.find((known) => known === pageOptions.lang);
  const search = new URLSearchParams({
    ...(!storefront.isDefault && { partner: storefront.slug }),
    ...(language && { lang: language }),
    ...(isPractice && { practice: "1" }),
    ...arrivalTags(),
    ...query,
  });
  return search.size > 0 ? `${path}?${search}` : path;
}
