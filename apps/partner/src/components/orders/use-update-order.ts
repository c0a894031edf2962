import type { OrderUpdate } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { type MovedOrder, movedOrder } from "./moved-order.ts";
import { refreshOrders } from "./queries.ts";

type Update = Partial<Pick<OrderUpdate, "status" | "notes">> & {
  order: Pick<OrderView, "id" | "version">;
  key: string;
};

/** Saved or refused, the screen then shows the order as it really is. */
export function useUpdateOrder(): UseMutationResult<MovedOrder, Error, Update> {
  const queryClient = useQueryClient();
  return useMutation({ mutationFn: sendUpdate, onSettled: () => refreshOrders(queryClient) });
}

/** A status is sent with the version that the person saw. A note overwrites nothing, so it needs none. */
export async function sendUpdate({ order, key, ...update }: Update): Promise<MovedOrder> {
  const body = { ...update, version: update.status && order.version, changedBy: "partner-dashboard" };
  return movedOrder(await api("PUT /api/orders/:id", { params: { id: order.id }, body, key }));
}
