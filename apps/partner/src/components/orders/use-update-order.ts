import type { OrderUpdate } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { refreshOrders } from "./queries.ts";

type Update = Partial<Pick<OrderUpdate, "status" | "notes">> & { order: Pick<OrderView, "id" | "version"> };

/** Sends the version that the person saw. Saved or refused, the screen then shows the order as it really is. */
export function useUpdateOrder(): UseMutationResult<OrderView, Error, Update> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ order, ...update }: Update) =>
      api("PUT /api/orders/:id", {
        params: { id: order.id },
        body: { ...update, version: order.version, changedBy: "partner-dashboard" },
      }).then(({ data }) => data),
    onSettled: () => refreshOrders(queryClient),
  });
}
