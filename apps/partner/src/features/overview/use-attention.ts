import type { Attention } from "@hamper/domain/overview/overview";
import { useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

export function useAttention(): Attention | undefined {
  return useQuery({
    queryKey: ["orders", "attention"],
    queryFn: () => fetchData<Attention>("/api/overview/attention"),
    refetchInterval: ordersRefreshMs,
  }).data;
}
