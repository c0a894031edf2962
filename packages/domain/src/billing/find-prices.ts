import { distanceOf, type Worded, wordsOf } from "../search/name-distance.ts";
import { nameInKey } from "./garments.ts";
import type { PublicPrice } from "./public-prices.ts";

export type PriceIndex = (Worded & { price: PublicPrice })[];

/** The prices that match each word typed, in either language: the closest name first, then the plainest. */
export function findPrices(index: PriceIndex, typed: string): PublicPrice[] {
  const terms = wordsOf(typed);
  return index
    .flatMap((entry) => {
      const distance = distanceOf(entry, terms);
      return distance === undefined
        ? []
        : { price: entry.price, distance, words: entry.names[0]?.length ?? 0 };
    })
    .sort((a, b) => a.distance - b.distance || a.words - b.words)
    .map(({ price }) => price);
}

/** Equally good matches keep this order. */
export function indexPrices(prices: PublicPrice[]): PriceIndex {
  return prices.map((price) => ({
    price,
    names: [nameInKey(price.garment), price.nameAr].filter(Boolean).map(wordsOf),
    around: wordsOf(`${price.serviceName} ${price.category} ${price.categoryAr}`),
  }));
}
