import type { OrderView } from "@hamper/domain/orders/order-view";
import {
  keepPreviousData,
  type QueryClient,
  queryOptions,
  type UseQueryOptions,
} from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../live-scope.ts";

export const ordersRefreshMs = 30_000;

/** Query options for a list that refreshes itself, and keeps its rows while another page or filter loads. */
export const liveList = { refetchInterval: ordersRefreshMs, placeholderData: keepPreviousData };

/** Every query about orders has a key that starts with "orders", so that one call refreshes them all. */
export function refreshOrders(queryClient: QueryClient): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["orders"] });
}

export function orderQuery(id: string): UseQueryOptions<OrderView> {
  return queryOptions<OrderView>({
    queryKey: ["orders", "one", id],
    meta: oneOrder(id),
    queryFn: () => api("GET /api/orders/:id", { params: { id } }),
    refetchInterval: ordersRefreshMs,
  });
}
