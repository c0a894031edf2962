import * as v from "valibot";
import type { Page } from "../answer.ts";
import { line, maxNameLength, wholeNumberText } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { matchesLoosely } from "../search/loose-form.ts";
import { maxPriceListItems, type PriceListItem } from "./price-list.ts";
import type { PublicPrice } from "./public-prices.ts";

/** The whole list is one page, unless a caller asks for less. */
export const PriceSearch = v.object({
  q: v.optional(line(maxNameLength)),
  service: v.optional(line(maxNameLength)),
  limit: v.optional(wholeNumberText(1, maxPriceListItems), String(maxPriceListItems)),
  cursor: Paging.entries.cursor,
});
export type PriceSearch = v.InferOutput<typeof PriceSearch>;

/** Every word must be in an entry's name or category, in either language. */
export function entriesMatching(priceList: PriceListItem[], { q, service }: PriceSearch): PriceListItem[] {
  const listed = service ? priceList.filter(({ serviceId }) => serviceId === service) : priceList;
  if (!q) return listed;
  return listed.filter(({ name, nameAr, category, categoryAr }) =>
    matchesLoosely(q, [name, nameAr, category, categoryAr]),
  );
}

/** The cursor is how many rows have been seen. */
export function pageOfPrices(prices: PublicPrice[], { limit, cursor = 0 }: PriceSearch): Page<PublicPrice> {
  const end = cursor + limit;
  return {
    success: true,
    data: prices.slice(cursor, end),
    nextCursor: end < prices.length ? String(end) : null,
  };
}
