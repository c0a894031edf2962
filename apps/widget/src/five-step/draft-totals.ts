import { estimateOf } from "@hamper/domain/pricing/estimate";
import type { Totals } from "@hamper/domain/pricing/totals";
import type { Draft } from "../draft.ts";
import { storefront } from "../storefront.ts";

export function draftTotals({ services, tip }: Pick<Draft, "services" | "tip">): Totals {
  return estimateOf({
    services,
    minimumOrderFils: storefront.minimumOrderFils,
    tipPercent: tip,
    deliveryFeeFils: storefront.deliveryFeeFils,
  });
}
