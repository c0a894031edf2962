import type { Claim, ClaimQuery } from "@hamper/domain/stops/claim";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

export function useClaims(query: ClaimQuery): Claim[] {
  const { data = [] } = useQuery({
    queryKey: ["orders", "claims", query],
    meta: oneOrder(query.orderId),
    queryFn: () => api("GET /api/claims", { query }),
    refetchInterval: ordersRefreshMs,
  });
  return data;
}
