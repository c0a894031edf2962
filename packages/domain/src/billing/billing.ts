import type { WeightRate } from "../catalogue/service.ts";

/** What something costs: a service, an item of the price list, or a one-off. */
export type Rate = {
  id: string;
  name: string;
  nameAr: string;
  priceFils: number;
  byWeight: WeightRate | null;
};

/** Something weighed or counted, with its own copy of the rate. `quantity` is grams where that is by weight. */
export type Item = Rate & { quantity: number; note: string };

/** What an order knows about its bill. The two sums follow the payments ledger. */
export type Billing = {
  items: Item[];
  discount: { amountFils: number; reason: string } | null;
  /** The customer wants to be asked before a higher bill is delivered. */
  askAboveFils: number | null;
  approvedFils: number;
  /** Money taken, less refunds. */
  paidFils: number;
  creditedFils: number;
};

export function openingBilling({ askAboveFils = null }: Partial<Pick<Billing, "askAboveFils">>): Billing {
  return { items: [], discount: null, askAboveFils, approvedFils: 0, paidFils: 0, creditedFils: 0 };
}
