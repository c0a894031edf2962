/** A booking that is still being chosen has no modes yet, and goes by van. */
type End = { date?: string; mode?: "van" | "counter" };

export type VanTerms = {
  minimumOrderFils: number;
  deliveryFeeFils: number;
  freeDeliveryAboveFils: number | null;
  pickup?: End;
  delivery?: End;
};

/** The minimum and the fee pay for a van, so an order with both ends at a counter has neither. */
function needsVan({ pickup, delivery }: VanTerms): boolean {
  return pickup?.mode !== "counter" || delivery?.mode !== "counter";
}

export function minimumOf(terms: VanTerms): number {
  return needsVan(terms) ? terms.minimumOrderFils : 0;
}

/** The work from which this order's fee is waived. Null if it never is, or if there is no fee to waive. */
export function freeAboveOf(terms: VanTerms): number | null {
  return needsVan(terms) && terms.deliveryFeeFils > 0 ? terms.freeDeliveryAboveFils : null;
}

/** `workFils` is before any top-up or discount. */
export function feeFor(terms: VanTerms, workFils: number): number {
  const isFree = workFils >= (freeAboveOf(terms) ?? Number.POSITIVE_INFINITY);
  return needsVan(terms) && !isFree ? terms.deliveryFeeFils : 0;
}
