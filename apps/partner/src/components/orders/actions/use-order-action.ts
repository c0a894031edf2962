import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { fetchData } from "../../../api.ts";
import { orderPath, refreshOrders } from "../queries.ts";

type Request = { order: Pick<OrderView, "id" | "version">; action: ActionInput };

/** Sends the version that the person saw. Done or refused, the screen then shows the order as it really is. */
export function useOrderAction(): UseMutationResult<OrderView, Error, Request> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ order, action }: Request) =>
      fetchData<OrderView>(`${orderPath(order.id)}/actions`, {
        method: "POST",
        json: { ...action, version: order.version },
      }),
    onSettled: () => refreshOrders(queryClient),
  });
}
