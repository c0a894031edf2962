import type { PriceListItem } from "../billing/price-list.ts";
import type { Service } from "../catalogue/service.ts";
import { takesFraction } from "../pricing/unit.ts";

/** `terms` are the service's own, with the cheapest garment's price in both flows. */
export type FromOffer = { service: Service; cheapest: PriceListItem; terms: Service["terms"] };

/** The services whose "From" is not their cheapest garment. It reads "per item", so a measured or free one is passed over. */
export function fromOffers(services: Service[], priceList: PriceListItem[]): FromOffer[] {
  const counted = priceList
    .filter(({ unit, priceFils }) => !takesFraction(unit) && priceFils > 0)
    .toSorted((one, other) => one.priceFils - other.priceFils);
  return services.flatMap((service) => {
    const cheapest = counted.find(({ serviceId }) => serviceId === service.id);
    if (!cheapest || service.byWeight) return [];
    const { priceFils } = cheapest;
    if (Object.values(service.terms).every((flow) => flow.priceFils === priceFils)) return [];
    const terms = {
      "seven-step": { ...service.terms["seven-step"], priceFils },
      "five-step": { ...service.terms["five-step"], priceFils },
    };
    return [{ service, cheapest, terms }];
  });
}
