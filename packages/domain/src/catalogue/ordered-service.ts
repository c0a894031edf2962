import type { Offer } from "./offer.ts";

/** An order's own copy of a service and its rates: later price changes never reach it. */
export type OrderedService = Pick<Offer, "id" | "name" | "priceFils" | "byWeight" | "turnaroundDays"> & {
  nameAr?: string;
  sameDay?: boolean;
  unknown?: true;
};

/** Prices by id. Duplicates collapse, and an id that is not on offer counts 0. */
export function orderServices(
  selected: { id: string; name?: string }[],
  offers: OrderedService[],
): OrderedService[] {
  const unique = new Map(selected.map((service) => [service.id, service.name]));
  return [...unique].map(([id, name]) => {
    const offer = offers.find((candidate) => candidate.id === id);
    if (!offer)
      return { id, name: name || id, priceFils: 0, byWeight: null, turnaroundDays: 1, unknown: true };
    const { nameAr, priceFils, byWeight, turnaroundDays, sameDay, unknown } = offer;
    return {
      id,
      name: offer.name,
      nameAr,
      priceFils,
      byWeight,
      turnaroundDays,
      ...(sameDay && { sameDay }),
      ...(unknown && { unknown }),
    };
  });
}
