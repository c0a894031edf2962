import type { WeightRate } from "../catalogue/service.ts";
import { shareOf } from "../money/fils.ts";
import type { Unit } from "./unit.ts";

/** The service under which the price list has a garment. */
export type ListedUnder = { id: string; name: string; nameAr: string };

/** What something costs: a service, an item of the price list, or a one-off. */
export type Rate = {
  id: string;
  name: string;
  nameAr: string;
  service?: ListedUnder;
  priceFils: number;
  /** What the price is for. Absent, it is a piece. */
  unit?: Unit;
  byWeight: WeightRate | null;
};

/** Something weighed or counted, with its own copy of the rate. `quantity` is grams where that is by weight. */
export type Item = Rate & {
  quantity: number;
  note: string;
  /** It is the customer's own count, from the booking. Itemising replaces it. */
  byCustomer?: true;
};

/** A fraction is priced in whole thousandths. By weight, the base price covers the first kilograms and each gram beyond is pro rata. */
export function itemPriceFils({ priceFils, byWeight, quantity }: Omit<Item, "note">): number {
  if (!byWeight) return shareOf(priceFils, Math.round(quantity * 1000), 1000);
  const extraGrams = Math.max(0, quantity - byWeight.includedKg * 1000);
  return priceFils + shareOf(byWeight.perKgFils, extraGrams, 1000);
}
