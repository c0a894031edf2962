import type { ListedUnder } from "./item.ts";
import type { Unit } from "./unit.ts";

/** The lines that are not work, in the order in which a bill has them. */
const adjustments = [
  "quote",
  "minimum_order",
  "discount",
  "express",
  "same_day",
  "delivery_fee",
  "tip",
] as const;
export type Adjustment = (typeof adjustments)[number];

export const lineKinds = ["item", "service", ...adjustments] as const;
export type LineKind = (typeof lineKinds)[number];

/** A line of a bill, stored as it was priced. */
export type BillLine = {
  kind: LineKind;
  /** The service's or the item's, or else the kind again. */
  id: string;
  /** Both are blank for an adjustment, which its kind names in the reader's language. */
  name: string;
  nameAr: string;
  service?: ListedUnder;
  /** An item has one of these two. */
  quantity: number | null;
  grams: number | null;
  /** What `quantity` counts or measures. Absent, it is pieces. */
  unit?: Unit;
  /** For a unit, for a kilogram on average, or for the line if it has no measure. Null as the amount is. */
  unitPriceFils: number | null;
  /** Null for work that a quote covers. */
  amountFils: number | null;
  note: string;
};

export function isAdjustment(kind: LineKind): kind is Adjustment {
  return kind !== "item" && kind !== "service";
}
