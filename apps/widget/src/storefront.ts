import type { Storefront } from "@hamper/domain/partners/storefront";
import { isPractice, language } from "./page-options.ts";

/** The server writes this into the page, so the first screen waits for no API call. */
export const storefront: Storefront = JSON.parse(document.getElementById("storefront")?.textContent ?? "");

/** A link to another of this laundry's pages. A practice stays one. */
export function pageLink(path: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams({
    ...(!storefront.isDefault && { partner: storefront.slug }),
    ...(language && { lang: language }),
    ...(isPractice && { practice: "1" }),
    ...query,
  });
  return search.size > 0 ? `${path}?${search}` : path;
}
