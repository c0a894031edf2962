import type { Page } from "@hamper/domain/answer";
import type { RatedTechnician, Rating, RatingSummary } from "@hamper/domain/ratings/rating";
import type { Query } from "@hamper/domain/routes/call";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { liveList } from "../../components/orders/queries.ts";

export function useRatings(query: Query<"GET /api/ratings">): UseQueryResult<Page<Rating>> {
  return useQuery({
    queryKey: ["ratings", "list", query],
    meta: oneOrder(query.orderId),
    queryFn: () => api("GET /api/ratings", { query }),
    ...liveList,
  });
}

export function useRatingSummary(query: Query<"GET /api/ratings/summary">): UseQueryResult<RatingSummary> {
  return useQuery({
    queryKey: ["ratings", "summary", query],
    queryFn: () => api("GET /api/ratings/summary", { query }),
    ...liveList,
  });
}

export function useRatableTechnicians(): UseQueryResult<RatedTechnician[]> {
  return useQuery({
    queryKey: ["technicians", "ratable"],
    queryFn: () => api("GET /api/ratings/technicians"),
  });
}
