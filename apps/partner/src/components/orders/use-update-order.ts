import type { OrderUpdate } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { orderPath, refreshOrders } from "./queries.ts";

type Update = Partial<Pick<OrderUpdate, "status" | "notes">> & { order: Pick<OrderView, "id" | "version"> };

/** Sends the version that the person saw. Saved or refused, the screen then shows the order as it really is. */
export function useUpdateOrder(): UseMutationResult<OrderView, Error, Update> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ order, ...update }: Update) =>
      fetchData<OrderView>(orderPath(order.id), {
        method: "PUT",
        json: { ...update, version: order.version, changedBy: "partner-dashboard" },
      }),
    onSettled: () => refreshOrders(queryClient),
  });
}
