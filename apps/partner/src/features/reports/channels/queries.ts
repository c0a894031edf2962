import type { Dealings } from "@hamper/domain/channel-money/payout";
import type { QueryClient, UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../../api.ts";

export function dealingsQuery(id: string): UseQueryOptions<Dealings> {
  return {
    queryKey: ["books", "dealings", id],
    queryFn: () => api("GET /api/channels/:id/dealings", { params: { id } }),
  };
}

export function refreshBooks(queryClient: QueryClient): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["books"] });
}
