import type { CustomerAction } from "@hamper/domain/order-links/customer-action";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import type { Person } from "../person.ts";

/** A customer with one order's link, and that order as they last saw it. */
export type LinkHolder = Person & { link: { token: string }; lastSeen: CustomerOrder };

export function ask({ api, link }: LinkHolder, body: CustomerAction): Promise<unknown> {
  return api("POST /api/order-links/:token/actions", { params: link, body });
}
