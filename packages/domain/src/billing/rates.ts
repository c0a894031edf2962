import type { Flow } from "../catalogue/flow.ts";
import type { Service } from "../catalogue/service.ts";
import type { Rate } from "../pricing/item.ts";
import type { Priced } from "../pricing/price-bill.ts";
import type { PriceListItem } from "./billing-settings.ts";

/** The two settings that put a price on work. */
export type PriceLists = { services: Service[]; priceList: PriceListItem[] };

/** `serviceId` is the service under which the rate is listed; a service is listed under itself. */
export type ListedRate = Rate & { serviceId: string };

/** Whatever can go on this order's bill. What it has already booked or counted keeps the rate that it had. */
export function ratesFor(
  { services: booked, items, flow }: Pick<Priced, "services" | "items"> & { flow: Flow },
  { services: catalogue, priceList }: PriceLists,
): ListedRate[] {
  const onOffer = catalogue
    .filter(({ hidden }) => !hidden)
    .map((service) => ({ ...service, priceFils: service.terms[flow].priceFils }));
  const services = [...booked.filter(({ unknown }) => !unknown), ...onOffer].map(
    ({ id, name, priceFils, byWeight }) => {
      const nameAr = catalogue.find((service) => service.id === id)?.nameAr ?? "";
      return { id, serviceId: id, name, nameAr, priceFils, byWeight };
    },
  );
  // A service's id never holds a colon, so the two kinds cannot be confused.
  const listed = priceList.map((item) => {
    const under = catalogue.find(({ id }) => id === item.serviceId);
    const service = under && { id: under.id, name: under.name, nameAr: under.nameAr };
    return { ...item, id: `item:${item.id}`, byWeight: null, ...(service && { service }) };
  });
  const counted = items.filter(({ id }) => id).map(({ quantity: _, note: __, ...rate }) => rate);

  const rates = new Map<string, ListedRate>();
  for (const rate of [...services, ...listed]) if (!rates.has(rate.id)) rates.set(rate.id, rate);
  for (const rate of counted) rates.set(rate.id, { serviceId: "", ...rates.get(rate.id), ...rate });
  return [...rates.values()];
}
