import type { Flow } from "../catalogue/flow.ts";
import type { LocalRates, ZoneName } from "./zone.ts";

/** An order's own copy of the rates where it is. A zone's fee is for both flows, and the general one for the five-step. */
export function orderRates(flow: Flow, rates: LocalRates & { zone: ZoneName | null }): LocalRates {
  const hasFee = flow === "five-step" || Boolean(rates.zone);
  return {
    minimumOrderFils: rates.minimumOrderFils,
    deliveryFeeFils: hasFee ? rates.deliveryFeeFils : 0,
    freeDeliveryAboveFils: hasFee ? rates.freeDeliveryAboveFils : null,
  };
}
