import { garmentKey, garmentsOf } from "../billing/garments.ts";
import type { PriceListItem } from "../billing/price-list.ts";
import { amountAsTyped } from "../money/typed-amount.ts";
import { readUnit } from "./typed-unit.ts";

type ByService = Record<string, string>;

/** A garment while it is being edited. Its cells are text, so that what cannot be read stays to be mended. */
export type PriceRow = {
  id: string;
  name: string;
  nameAr: string;
  category: string;
  categoryAr: string;
  unit: string;
  /** Blank or absent where the service is not offered. */
  prices: ByService;
  /** The saved entries behind the prices. They keep their ids through any edit, because programs book by them. */
  entryIds: ByService;
  /** What the starter list put in. A price that still says the same is an example. */
  examples: ByService;
};

export function blankRow(id: string): PriceRow {
  const names = { name: "", nameAr: "", category: "", categoryAr: "" };
  return { id, ...names, unit: "piece", prices: {}, entryIds: {}, examples: {} };
}

/**
 * A row keeps the id that it has among `earlier`, so that an edit follows a garment which a colleague has renamed,
 * and a new row is one with what was saved of it.
 */
export function rowsOf(priceList: PriceListItem[], earlier: PriceRow[] = []): PriceRow[] {
  const earlierIds = new Map(earlier.flatMap((row) => Object.values(row.entryIds).map((id) => [id, row.id])));
  const newIds = new Map(earlier.filter(isNew).map((row) => [keyOf(row), row.id]));
  const taken = new Set<string>();
  const rows = garmentsOf(priceList).map(({ key, entries, ...details }): PriceRow => {
    const own = entries.map(({ id }) => id);
    const ids = [...own.map((id) => earlierIds.get(id)), newIds.get(key), ...own];
    const id = ids.find((one) => one && !taken.has(one)) ?? key;
    taken.add(id);
    return {
      id,
      ...details,
      prices: Object.fromEntries(entries.map((entry) => [entry.serviceId, amountAsTyped(entry.priceFils)])),
      entryIds: Object.fromEntries(entries.map((entry) => [entry.serviceId, entry.id])),
      examples: {},
    };
  });
  return inCategories(rows);
}

/** Categories stand in the order in which they first occur, and garments with none come last. */
export function inCategories(rows: PriceRow[]): PriceRow[] {
  const order = [...new Set([...rows.map(({ category }) => category).filter(Boolean), ""])];
  const places = new Map(order.map((category, place) => [category, place]));
  return rows.toSorted((one, other) => (places.get(one.category) ?? 0) - (places.get(other.category) ?? 0));
}

/** Each service that is offered, with what its cell says. */
export function pricesOf({ prices }: Pick<PriceRow, "prices">): [serviceId: string, typed: string][] {
  return Object.entries(prices).filter(([, typed]) => typed);
}

/** A garment that was named in Arabic alone goes by that name in both languages. */
export function nameOf({ name, nameAr }: Pick<PriceRow, "name" | "nameAr">): string {
  return name || nameAr;
}

export function isExample({ prices, examples }: PriceRow, serviceId: string): boolean {
  return Object.hasOwn(examples, serviceId) && examples[serviceId] === prices[serviceId];
}

/** Rows with the same key are one garment once they are saved. */
export function keyOf(row: PriceRow): string {
  return garmentKey({ name: nameOf(row), unit: readUnit(row.unit) ?? "piece" });
}

function isNew({ entryIds }: PriceRow): boolean {
  return Object.keys(entryIds).length === 0;
}
