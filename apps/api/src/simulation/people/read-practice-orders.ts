import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Person } from "./person.ts";

/** They are in no list of orders. */
export async function readPracticeOrders({ api }: Person): Promise<OrderView[]> {
  const orders: OrderView[] = [];
  for (const { id } of await api("GET /api/practice-orders"))
    orders.push(await api("GET /api/orders/:id", { params: { id } }));
  return orders;
}
