import type { Item } from "./item.ts";
import { serviceIdOf, type Work } from "./quote.ts";

type Counted = Work & Pick<Item, "byCustomer">;

/** The items are those that the customer booked with, and the laundry has not counted since. */
export function isCustomerCount(items: Counted[]): boolean {
  return items.some(({ byCustomer }) => byCustomer);
}

/** The booked services that stand at their base price. The laundry's count is of everything, but a customer's need not be. */
export function uncountedServices<Service extends Work>({
  services,
  items,
}: {
  services: Service[];
  items: Counted[];
}): Service[] {
  if (items.length > 0 && !isCustomerCount(items)) return [];
  return services.filter(({ id }) => !items.some((item) => serviceIdOf(item) === id));
}

/** The items once the booked services have changed: what a customer counted under a service goes with it. */
export function itemsKept<One extends Counted>(
  before: { services: Work[]; items: One[] },
  services: Work[],
): One[] {
  const dropped = before.services.filter(({ id }) => !services.some((kept) => kept.id === id));
  return before.items.filter((item) => !dropped.some(({ id }) => id === serviceIdOf(item)));
}
