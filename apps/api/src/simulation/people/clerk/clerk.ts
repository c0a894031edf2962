import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Person } from "../person.ts";

export type Clerk = Person & { driverIds: string[] };

/** Like the dashboard, it names the version that was on screen. */
export async function act(
  { api }: Person,
  { id, version }: OrderView,
  action: ActionInput,
): Promise<OrderView> {
  return (await api("POST /api/orders/:id/actions", { params: { id }, body: { ...action, version } })).data;
}
