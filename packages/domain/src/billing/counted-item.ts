import type { Item } from "../pricing/item.ts";
import { unitField } from "../pricing/unit.ts";
import type { CountedItem } from "./itemisation.ts";

/** An item as `itemise` takes it. */
export function countedItem({ id, name, priceFils, unit, byWeight, quantity, note }: Item): CountedItem {
  return {
    ...(id ? { id } : { name, priceFils, ...unitField(unit) }),
    ...(byWeight ? { grams: quantity } : { quantity }),
    note,
  };
}
