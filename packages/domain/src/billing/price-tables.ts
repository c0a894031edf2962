import * as v from "valibot";
import { groupBy } from "../group-by.ts";
import { drawingOf } from "./drawing-of.ts";
import type { PublicPrice } from "./public-prices.ts";

/** Garments down and services across. */
export const PriceTable = v.object({
  /** Blank for the garments that have none. */
  category: v.string(),
  services: v.array(v.string()),
  /** A price is blank where a garment has none under that service. */
  rows: v.array(v.object({ name: v.string(), drawing: v.string(), prices: v.array(v.string()) })),
  /** How many garments there are, of which `rows` are the first. */
  count: v.number(),
});
export type PriceTable = v.InferOutput<typeof PriceTable>;

/** Each garment's prices, in the order in which it first appears. */
export function byGarment(prices: PublicPrice[]): Map<string, PublicPrice[]> {
  return groupBy(prices, ({ garment }) => garment);
}

/** The garments of each category, with those of none last. */
export function byCategory<Price>(
  garments: Price[][],
  categoryOf: (price: Price) => string,
): [category: string, garments: Price[][]][] {
  const categories = groupBy(garments, (prices) => prices.map(categoryOf).find(Boolean) ?? "");
  return [...categories].sort(([a], [b]) => Number(!a) - Number(!b));
}

/** A table of the first `limit` garments, with a column for each of these services that any of them has. */
export function priceTable(
  category: string,
  garments: PublicPrice[][],
  { services, limit }: { services: { id: string; name: string }[]; limit: number },
): PriceTable {
  const shown = garments.slice(0, limit);
  const priced = new Set(shown.flat().map(({ serviceId }) => serviceId));
  const columns = services.filter(({ id }) => priced.has(id));
  return {
    category,
    services: columns.map(({ name }) => name),
    rows: shown.flatMap((prices) =>
      prices.slice(0, 1).map((first) => ({
        name: first.name,
        drawing: drawingOf(first),
        prices: columns.map(({ id }) => prices.find(({ serviceId }) => serviceId === id)?.priceInfo ?? ""),
      })),
    ),
    count: garments.length,
  };
}
