import type { OrderView } from "@hamper/domain/orders/order-view";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";

type Found = {
  orders: OrderView[] | undefined;
  error: Error | null;
  /** The orders for the text as it now stands, once they have arrived. */
  upToDate: () => Promise<OrderView[]>;
};

export function useFoundOrders(typed: string): Found {
  const q = typed.trim();
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ["orders", "quick-find", q],
    queryFn: () => api("GET /api/quick-find", { query: { q } }),
    placeholderData: keepPreviousData,
  });
  return {
    orders: data,
    error,
    upToDate: async () => (data && !isPlaceholderData ? data : ((await refetch()).data ?? [])),
  };
}
