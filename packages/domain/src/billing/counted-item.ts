import type { Item } from "../pricing/item.ts";
import type { CountedItem } from "./itemisation.ts";

/** An item as `itemise` takes it. */
export function countedItem({ id, name, priceFils, byWeight, quantity, note }: Item): CountedItem {
  return { ...(id ? { id } : { name, priceFils }), ...(byWeight ? { grams: quantity } : { quantity }), note };
}
