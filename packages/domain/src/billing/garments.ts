import { fingerprint } from "../input/fingerprint.ts";
import { freeSlug, slugWords } from "../input/free-slug.ts";
import { searchForm } from "../search/search-terms.ts";
import type { PriceListItem } from "./price-list.ts";

type Named = Pick<PriceListItem, "name" | "unit">;

/** A row of the price grid: the entries that share a name and a unit, at most one for each service. */
export type Garment = Pick<PriceListItem, "name" | "nameAr" | "category" | "categoryAr" | "unit"> & {
  /** Unique in the list, and the same until the name or the unit changes. */
  key: string;
  entries: PriceListItem[];
};

/** In the list's order. A second price for the same garment and service makes a row of its own, so none is hidden. */
export function garmentsOf(priceList: PriceListItem[]): Garment[] {
  const garments = new Map<string, Garment>();
  for (const entry of priceList) {
    const { name, nameAr, category, categoryAr, unit, serviceId } = entry;
    let key = garmentKey(entry);
    for (let number = 2; garments.get(key)?.entries.some((other) => other.serviceId === serviceId); number++)
      key = `${number}:${garmentKey(entry)}`;
    const garment = garments.get(key) ?? { key, name, nameAr, category, categoryAr, unit, entries: [] };
    garment.nameAr ||= nameAr;
    garment.category ||= category;
    if (category === garment.category) garment.categoryAr ||= categoryAr;
    garment.entries.push(entry);
    garments.set(key, garment);
  }
  return [...garments.values()];
}

/** Letter case, accents and extra spaces make no other garment. */
export function garmentKey({ name, unit }: Named): string {
  return `${unit}:${searchForm(name).trim().replace(/\s+/g, " ")}`;
}

/** The English name that a key holds, in its search form. */
export function nameInKey(key: string): string {
  return key.replace(/^(\d+:)?\w+:/, "");
}

/**
 * The id for a new price, such as "shirt-ironing-only". It follows from the garment and the service, so that two people
 * who add the same price add one entry, and two who add different ones do not clash.
 */
export function newEntryId(
  entry: Named & Pick<PriceListItem, "serviceId">,
  taken: ReadonlySet<string>,
): string {
  const { name, unit, serviceId } = entry;
  const spelt = slugWords(`${name} ${unit === "piece" ? "" : unit} ${serviceId}`);
  const saysAll = spelt.length <= 35 && /^[a-z0-9\s]+$/.test(searchForm(name));
  const mark = fingerprint(`${serviceId} ${garmentKey(entry)}`);
  return freeSlug(saysAll ? spelt : slugWords(`${spelt.slice(0, 27)} ${mark}`), taken);
}
