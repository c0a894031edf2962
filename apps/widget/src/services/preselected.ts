import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Offer } from "@hamper/domain/catalogue/offer";
import { pageOptions } from "../page-options.ts";
import { storefront } from "../storefront.ts";

/** The services that the page's address names: `?service=wash-fold,clean-iron`. Unknown ones are ignored. */
export function preselectedOffers(flow: Flow): Offer[] {
  const ids = pageOptions.service?.split(",") ?? [];
  return storefront.offers[flow].filter(({ id }) => ids.includes(id));
}
