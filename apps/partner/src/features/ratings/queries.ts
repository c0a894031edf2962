import type { Page } from "@hamper/domain/answer";
import type { RatedTechnician, Rating, RatingSummary } from "@hamper/domain/ratings/rating";
import { callApi, type Query } from "@hamper/ui/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { liveList } from "../../components/orders/queries.ts";

export function useRatings(query: Query): UseQueryResult<Page<Rating>> {
  return useQuery({
    queryKey: ["ratings", "list", query],
    queryFn: () => callApi<Page<Rating>>("/api/ratings", { query }),
    ...liveList,
  });
}

export function useRatingSummary(query: Query): UseQueryResult<RatingSummary> {
  return useQuery({
    queryKey: ["ratings", "summary", query],
    queryFn: () => fetchData<RatingSummary>("/api/ratings/summary", { query }),
    ...liveList,
  });
}

export function useRatableTechnicians(): UseQueryResult<RatedTechnician[]> {
  return useQuery({
    queryKey: ["technicians", "ratable"],
    queryFn: () => fetchData<RatedTechnician[]>("/api/ratings/technicians"),
  });
}
