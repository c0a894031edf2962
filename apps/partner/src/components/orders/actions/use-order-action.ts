import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { refreshOrders } from "../queries.ts";

type Request = { order: Pick<OrderView, "id" | "version">; action: ActionInput; key?: string };

/** Sends the version that the person saw, unless the action says what it `was`. Done or refused, the screen then shows the order as it really is. */
export function useOrderAction(): UseMutationResult<OrderView, Error, Request> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ order, action, key }: Request) =>
      api("POST /api/orders/:id/actions", {
        params: { id: order.id },
        body: "was" in action ? action : { ...action, version: order.version },
        key,
      }).then(({ data }) => data),
    onSettled: () => refreshOrders(queryClient),
  });
}
