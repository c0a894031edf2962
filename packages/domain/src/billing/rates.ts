import type { Order } from "../orders/order.ts";
import type { Settings } from "../partners/settings.ts";
import type { Rate } from "./billing.ts";

/** `serviceId` is the service under which the rate is listed; a service is listed under itself. */
export type ListedRate = Rate & { serviceId: string };

/** Whatever can go on this order's bill. What it has already booked or counted keeps the rate that it had. */
export function ratesFor(
  { services: booked, items, flow }: Pick<Order, "services" | "items" | "flow">,
  { services: catalogue, priceList }: Pick<Settings, "services" | "priceList">,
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
  const listed = priceList.map((item) => ({ ...item, id: `item:${item.id}`, byWeight: null }));
  const counted = items.filter(({ id }) => id).map(({ quantity: _, note: __, ...rate }) => rate);

  const rates = new Map<string, ListedRate>();
  for (const rate of [...services, ...listed]) if (!rates.has(rate.id)) rates.set(rate.id, rate);
  for (const rate of counted) rates.set(rate.id, { serviceId: "", ...rates.get(rate.id), ...rate });
  return [...rates.values()];
}
