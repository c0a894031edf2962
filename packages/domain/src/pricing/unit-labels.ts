import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { formatPrice } from "../money/fils.ts";
import type { Unit } from "./unit.ts";

export const unitLabels: Record<Unit, typeof m.unit_piece> = {
  piece: m.unit_piece,
  pair: m.unit_pair,
  kg: m.unit_kg,
  metre: m.unit_metre,
  m2: m.unit_m2,
};

/** What the field for a garment's quantity is called. */
export const quantityLabels: Record<Unit, typeof m.itemise_count_of> = {
  piece: m.itemise_count_of,
  pair: m.itemise_pairs_of,
  kg: m.itemise_kg_of,
  metre: m.itemise_metres_of,
  m2: m.itemise_m2_of,
};

/** "3", "2 pairs", "7.5 m²". */
export function formatQuantity(
  quantity: number,
  unit: Unit = "piece",
  language?: { locale?: Locale },
): string {
  if (unit === "piece") return String(quantity);
  if (unit === "pair" && quantity === 1) return m.unit_one_pair({}, language);
  const measures = { pair: m.unit_pairs_of, kg: m.unit_kg_of, metre: m.unit_metres_of, m2: m.unit_m2_of };
  return measures[unit]({ quantity }, language);
}

/** "AED 10 each", "AED 12 per m²". */
export function formatUnitPrice(priceFils: number, unit: Unit = "piece"): string {
  const prices = {
    piece: m.unit_per_piece,
    pair: m.unit_per_pair,
    kg: m.unit_per_kg,
    metre: m.unit_per_metre,
    m2: m.unit_per_m2,
  };
  return prices[unit]({ price: formatPrice(priceFils) });
}
