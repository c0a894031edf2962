import { m } from "@hamper/messages";
import { describeRate } from "../billing/line-view.ts";
import type { PublicPrice } from "../billing/public-prices.ts";
import type { Item } from "../pricing/item.ts";
import { serviceIdOf } from "../pricing/quote.ts";
import { unitField } from "../pricing/unit.ts";
import { formatUnitPrice } from "../pricing/unit-labels.ts";

/** So much of a garment, as the customer's count holds it before there is an order. */
export function countedAt(price: PublicPrice, quantity: number): Item {
  const { id, name, nameAr, serviceId, serviceName, priceFils, unit } = price;
  const service = { id: serviceId, name: serviceName, nameAr: "" };
  const rate = { id, name, nameAr, service, priceFils, ...unitField(unit), byWeight: null };
  return { ...rate, quantity, note: "", byCustomer: true };
}

/** What is counted under a service goes with it. */
export function countUnder(services: { id: string }[], count: Item[] = []): Item[] {
  return count.filter((item) => services.some(({ id }) => id === serviceIdOf(item)));
}

/** The count at these prices. A garment goes if it has left the list, or if its quantity would now mean something else. */
export function recounted(count: Item[], prices: PublicPrice[]): Item[] {
  return count.flatMap((item) => {
    const price = prices.find(({ id }) => id === item.id);
    const isSame = price?.unit === (item.unit ?? "piece") && price.serviceId === serviceIdOf(item);
    return isSame ? countedAt(price, item.quantity) : [];
  });
}

/** A sentence for each garment that is no longer what the customer saw. */
export function countChanges(seen: Item[], count: Item[]): string[] {
  return seen.flatMap((old) => {
    const now = count.find(({ id }) => id === old.id);
    if (!now) return m.count_dropped({ name: describeRate(old) });
    if (now.priceFils === old.priceFils) return [];
    const before = formatUnitPrice(old.priceFils, old.unit);
    const after = formatUnitPrice(now.priceFils, now.unit);
    return m.price_change_service({ service: describeRate(now), before, after });
  });
}
