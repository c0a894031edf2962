import { getLocale } from "@hamper/messages/runtime";
import { byCategory, priceTable } from "../billing/price-tables.ts";
import { publicPrices } from "../billing/public-prices.ts";
import type { PriceLists } from "../billing/rates.ts";
import { offersOf } from "../catalogue/offer.ts";
import { formatPrice } from "../money/fils.ts";
import type { HomeContent } from "./home-content.ts";

const mostCategories = 12;
const mostRows = 60;

/** The start of each of the first categories, so that the page is as light with 2,000 prices as with 200. */
export function homePrices(lists: PriceLists): HomeContent["prices"] {
  const services = offersOf(lists.services, "seven-step", getLocale());
  const prices = publicPrices(lists, getLocale());
  const categories = byCategory(prices);
  const first = categories.slice(0, mostCategories);
  const limit = Math.min(12, Math.floor(mostRows / first.length));
  const amounts = [...services, ...prices].map(({ priceFils }) => priceFils).filter((fils) => fils > 0);
  const ends = amounts.length > 0 ? new Set([Math.min(...amounts), Math.max(...amounts)]) : [];
  return {
    tables: first.map(([category, garments]) => priceTable(category, garments, { services, limit })),
    categoryCount: categories.length,
    range: [...ends].map(formatPrice).join(" – "),
  };
}
