import type { Priced } from "../pricing/price-bill.ts";
import type { Slot } from "../scheduling/slot.ts";

/** What an order knows about its bill. The sums follow the payments ledger. */
export type Billing = Priced & {
  /** The last delivery slot that the customer agreed to, if the laundry has since moved it for its own sake. */
  agreedDelivery: Slot | null;
  /** The customer wants to be asked before a higher bill is delivered. */
  askAboveFils: number | null;
  approvedFils: number;
  /** The total that the customer refused, until the bill changes or they approve it. */
  refusedFils: number | null;
  /** Money taken, less refunds. */
  paidFils: number;
  creditedFils: number;
  /** The part of `paidFils` that the old system took, and that none of our documents is for. */
  openingFils: number;
};

/** What every bill starts from, whatever was booked. */
type Opening = Pick<
  Billing,
  | "items"
  | "discount"
  | "agreedDelivery"
  | "askAboveFils"
  | "approvedFils"
  | "refusedFils"
  | "paidFils"
  | "creditedFils"
  | "openingFils"
>;

export function openingBilling({ askAboveFils = null }: Partial<Pick<Billing, "askAboveFils">>): Opening {
  return {
    items: [],
    discount: null,
    agreedDelivery: null,
    askAboveFils,
    approvedFils: 0,
    refusedFils: null,
    paidFils: 0,
    creditedFils: 0,
    openingFils: 0,
  };
}
