import { formatAddress } from "../addresses/address.ts";
import type { Order } from "./order.ts";
import type { OrderView } from "./order-view.ts";

type Work = Pick<Order, "services" | "items" | "address" | "deliveryAddress" | "frequency" | "contact">;

/** For this long after a customer's booking, another from their phone for the same slots is taken for a repeat. */
export const justBookedMs = 60 * 60_000;

/** Which of a customer's other orders a "Possible duplicate" may repeat. Either may have been rescheduled since. */
export function possibleOriginals(order: OrderView, others: OrderView[]): OrderView[] {
  const justBefore = others.filter(({ source, created_at }) => {
    const earlierByMs = Date.parse(order.created_at) - Date.parse(created_at);
    return source === "online" && earlierByMs >= 0 && earlierByMs <= justBookedMs;
  });
  const sameSlots = justBefore.filter((other) => slotsOf(other) === slotsOf(order));
  return sameSlots.length > 0 ? sameSlots : justBefore;
}

function slotsOf({ pickup_date, pickup_time, delivery_date, delivery_time }: OrderView): string {
  return [pickup_date, pickup_time, delivery_date, delivery_time].join();
}

/** Whether nothing that the laundry must do is lost if one order stands for the other. */
export function isSameWork(one: Work, other: Work): boolean {
  return workOf(one) === workOf(other);
}

function workOf({ services, items, address, deliveryAddress, frequency, contact }: Work): string {
  const ids = services.map(({ id }) => id).sort();
  const counted = items.map(({ id, quantity, note }) => `${id} ${quantity} ${note}`).sort();
  const places = [address, deliveryAddress].map((place) => place && formatAddress(place));
  return JSON.stringify([ids, counted, places, frequency, contact.comments]);
}
