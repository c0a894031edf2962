import type { Page } from "@hamper/domain/answer";
import type { RatedTechnician, Rating, RatingSummary } from "@hamper/domain/ratings/rating";
import { callApi, type Query } from "@hamper/ui/api";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

const live = { refetchInterval: ordersRefreshMs, placeholderData: keepPreviousData };

export function useRatings(query: Query): UseQueryResult<Page<Rating>> {
  return useQuery({
    queryKey: ["ratings", "list", query],
    queryFn: () => callApi<Page<Rating>>("/api/ratings", { query }),
    ...live,
  });
}

export function useRatingSummary(query: Query): UseQueryResult<RatingSummary> {
  return useQuery({
    queryKey: ["ratings", "summary", query],
    queryFn: () => fetchData<RatingSummary>("/api/ratings/summary", { query }),
    ...live,
  });
}

export function useRatableTechnicians(): UseQueryResult<RatedTechnician[]> {
  return useQuery({
    queryKey: ["technicians", "ratable"],
    queryFn: () => fetchData<RatedTechnician[]>("/api/ratings/technicians"),
  });
}
