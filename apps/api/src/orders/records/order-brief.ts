import { nameIn } from "@hamper/domain/language/name-in";
import { referenceOf } from "@hamper/domain/orders/order";
import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import type { OrderRow } from "./stored-order.ts";
import { orders } from "./tables.ts";

/** What a query selects so that `orderBrief` can name the order. */
export const briefColumns = {
  id: orders.id,
  number: orders.number,
  stage: orders.stage,
  contact: orders.contact,
  services: orders.services,
};

export function orderBrief(order: Pick<OrderRow, keyof typeof briefColumns>): OrderBrief {
  return {
    id: order.id,
    ref_no: referenceOf(order.number),
    stage: order.stage,
    customer_first_name: order.contact.firstName,
    customer_last_name: order.contact.lastName,
    customer_phone: order.contact.phoneNumber,
    services: order.services.map((service) => ({ name: nameIn(service) })),
  };
}
