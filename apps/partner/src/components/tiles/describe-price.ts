import { formatPrice } from "@hamper/domain/money/fils";
import type { Rate } from "@hamper/domain/pricing/item";
import { formatUnitPrice } from "@hamper/domain/pricing/unit-labels";
import { m } from "@hamper/messages";

/** "AED 10", "AED 12 per m²", "AED 65 up to 6 kg". */
export function describePrice({ priceFils, unit, byWeight }: Rate): string {
  if (byWeight) return m.itemise_by_weight({ price: formatPrice(priceFils), kg: byWeight.includedKg });
  return unit ? formatUnitPrice(priceFils, unit) : formatPrice(priceFils);
}
