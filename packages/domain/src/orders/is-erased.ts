import type { Order } from "./order.ts";

/** Every other order has a phone number. */
export function isErased({ contact }: Pick<Order, "contact">): boolean {
  return contact.phoneNumber === "";
}
