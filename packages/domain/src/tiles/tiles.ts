import * as v from "valibot";
import { rateIdOf } from "../billing/price-list.ts";
import type { ListedRate, PriceLists } from "../billing/rates.ts";
import { nameIn } from "../language/name-in.ts";
import type { ListedUnder, Rate } from "../pricing/item.ts";
import { takesFraction } from "../pricing/unit.ts";

/** On how many of the laundry's recent bills each rate stands, by its id. */
export const Uses = v.array(v.object({ id: v.string(), bills: v.number() }));
export type Uses = v.InferOutput<typeof Uses>;

/** Something to pick. `under` is its tab, and `category` is in the reader's language. */
export type Tile = { rate: ListedRate; under: ListedUnder; category: string; bills: number };

/**
 * The tiles for these rates, service by service with `firstServices` first, and the most used first in each.
 * A service has a tile of its own only if it is priced by weight, or lists no garments.
 */
export function tilesOf(
  rates: ListedRate[],
  { services, priceList }: PriceLists,
  uses: Uses,
  firstServices: string[] = [],
): Tile[] {
  const entries = new Map(priceList.map((entry) => [rateIdOf(entry), entry]));
  const bills = new Map(uses.map(({ id, bills }) => [id, bills]));
  const withGarments = new Set(priceList.map(({ serviceId }) => serviceId));

  const tiles = rates.flatMap((rate): Tile[] => {
    const isService = rate.id === rate.serviceId;
    const under = isService ? rate : rate.service;
    if (!under || (isService && !rate.byWeight && withGarments.has(rate.id))) return [];
    const { category = "", categoryAr } = entries.get(rate.id) ?? {};
    const categoryName = nameIn({ name: category, nameAr: categoryAr });
    return [{ rate, under, category: categoryName, bills: bills.get(rate.id) ?? 0 }];
  });

  const byVisibility = services.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  const tabs = [...firstServices, ...byVisibility.map(({ id }) => id), ...tiles.map(({ under }) => under.id)];
  const place = ({ under }: Tile): number => tabs.indexOf(under.id);
  return tiles.sort((a, b) => place(a) - place(b) || b.bills - a.bills);
}

/** It is weighed or measured, so one of it is no likelier than any other amount. */
export function isMeasured({ byWeight, unit }: Pick<Rate, "byWeight" | "unit">): boolean {
  return byWeight !== null || takesFraction(unit);
}
