import { getLocale } from "@hamper/messages/runtime";
import { garmentsOf } from "../billing/garments.ts";
import { byCategory, priceTable } from "../billing/price-tables.ts";
import { entriesOnOffer, publicPrices } from "../billing/public-prices.ts";
import type { PriceLists } from "../billing/rates.ts";
import { offersOf } from "../catalogue/offer.ts";
import { wordsIn } from "../language/name-in.ts";
import { formatPrice } from "../money/fils.ts";
import type { HomeContent } from "./home-content.ts";

const mostCategories = 12;
const mostRows = 60;
const mostRowsEach = 12;

/** The start of each of the first categories, so that the page is as light with 2,000 prices as with 200. */
export function homePrices(lists: PriceLists): HomeContent["prices"] {
  const locale = getLocale();
  const services = offersOf(lists.services, "seven-step", locale);
  const entries = entriesOnOffer(lists);
  const categories = byCategory(
    garmentsOf(entries).map((garment) => garment.entries),
    ({ category, categoryAr }) => wordsIn(locale, category, categoryAr),
  );
  const first = categories.slice(0, mostCategories);
  const limit = Math.min(mostRowsEach, Math.floor(mostRows / first.length));
  return {
    tables: first.map(([category, garments]) => {
      // Wording a price is slow, so only those that are sent are worded.
      const shown = garments
        .slice(0, limit)
        .map((priceList) => publicPrices({ ...lists, priceList }, locale));
      return { ...priceTable(category, shown, { services, limit }), count: garments.length };
    }),
    categoryCount: categories.length,
    range: rangeOf([...services, ...entries]),
  };
}

function rangeOf(prices: { priceFils: number }[]): string {
  const amounts = prices.map(({ priceFils }) => priceFils).filter((fils) => fils > 0);
  const ends = amounts.length > 0 ? new Set([Math.min(...amounts), Math.max(...amounts)]) : [];
  return [...ends].map(formatPrice).join(" – ");
}
