import type { ChangedOrder, OrderView } from "@hamper/domain/orders/order-view";

/** An order as a press left it, and the moves that the press made, oldest first. */
export type MovedOrder = OrderView & { eventIds: number[] };

export function movedOrder({ data, eventId }: ChangedOrder, earlier: number[] = []): MovedOrder {
  return { ...data, eventIds: eventId === null ? earlier : [...earlier, eventId] };
}
