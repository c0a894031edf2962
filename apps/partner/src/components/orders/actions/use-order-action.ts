import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { type MovedOrder, movedOrder } from "../moved-order.ts";
import { refreshOrders } from "../queries.ts";

/** An `order` that an action has just answered brings its moves along, so that one Undo reverses them all. */
type Request = {
  order: Pick<OrderView, "id" | "version"> & { eventIds?: number[] };
  action: ActionInput;
  key: string;
};

/** Done or refused, the screen then shows the order as it really is. */
export function useOrderAction(): UseMutationResult<MovedOrder, Error, Request> {
  const queryClient = useQueryClient();
  return useMutation({ mutationFn: sendAction, onSettled: () => refreshOrders(queryClient) });
}

/** Sends the version that the person saw, unless the action says what it `was`. */
export async function sendAction({ order, action, key }: Request): Promise<MovedOrder> {
  const body = "was" in action ? action : { ...action, version: order.version };
  const answer = await api("POST /api/orders/:id/actions", { params: { id: order.id }, body, key });
  return movedOrder(answer, order.eventIds);
}
