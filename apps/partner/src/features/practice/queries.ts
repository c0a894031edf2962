import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { someOrders } from "../../components/live-scope.ts";

export function usePracticeOrders(): OrderBrief[] {
  const query = useQuery({
    queryKey: ["orders", "practice"],
    meta: someOrders(({ after }) => after.practice),
    queryFn: () => api("GET /api/practice-orders"),
  });
  return query.data ?? [];
}
