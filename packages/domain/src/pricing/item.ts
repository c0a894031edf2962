import type { Item } from "../billing/billing.ts";
import { shareOf } from "../money/fils.ts";

/** By weight, the base price covers the first kilograms and each gram beyond is pro rata. */
export function itemPriceFils({ priceFils, byWeight, quantity }: Omit<Item, "note">): number {
  if (!byWeight) return priceFils * quantity;
  const extraGrams = Math.max(0, quantity - byWeight.includedKg * 1000);
  return priceFils + shareOf(byWeight.perKgFils, extraGrams, 1000);
}
