import { sumOfBasePrices, type Totals, totalsOf } from "@hamper/domain/pricing/totals";
import type { Draft } from "../draft.ts";
import { storefront } from "../storefront.ts";

export function draftTotals({ services, tip }: Pick<Draft, "services" | "tip">): Totals {
  return totalsOf({
    serviceFils: sumOfBasePrices(services),
    express: false,
    tipPercent: tip,
    deliveryFeeFils: storefront.deliveryFeeFils,
  });
}
