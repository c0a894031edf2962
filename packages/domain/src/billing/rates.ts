import type { Flow } from "../catalogue/flow.ts";
import type { Service } from "../catalogue/service.ts";
import type { Rate } from "../pricing/item.ts";
import type { Priced } from "../pricing/price-bill.ts";
import { unitField } from "../pricing/unit.ts";
import { type PriceListItem, rateIdOf } from "./price-list.ts";

/** The two lists that put a price on work. */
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
  const listed = priceList.map(({ id, serviceId, name, nameAr, priceFils, unit }) => {
    const under = catalogue.find((service) => service.id === serviceId);
    const service = under && { id: under.id, name: under.name, nameAr: under.nameAr };
    const rate = { id: rateIdOf({ id }), serviceId, name, nameAr, priceFils, byWeight: null };
    return { ...rate, ...unitField(unit), ...(service && { service }) };
  });
  const counted = items
    .filter(({ id }) => id)
    .map(({ quantity: _, note: __, byCustomer: ___, ...rate }) => rate);

  const rates = new Map<string, ListedRate>();
  for (const rate of [...services, ...listed]) if (!rates.has(rate.id)) rates.set(rate.id, rate);
  for (const rate of counted) {
    // The price was for the unit of that day.
    const { unit: _, ...today } = rates.get(rate.id) ?? {
      serviceId: rate.service?.id ?? "",
      unit: undefined,
    };
    rates.set(rate.id, { ...today, ...rate });
  }
  return [...rates.values()];
}
