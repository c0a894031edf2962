import type { Attention } from "@hamper/domain/overview/overview";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

export function useAttention(): Attention | undefined {
  return useQuery({
    queryKey: ["orders", "attention"],
    queryFn: () => api("GET /api/overview/attention"),
    refetchInterval: ordersRefreshMs,
  }).data;
}
