import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../../../api.ts";

/** Fetched once for each opening of a dialog, or each `version`, so that a refresh never disturbs what is being typed. */
export function worksheetQuery(orderId: string, version?: number): UseQueryOptions<Worksheet> {
  return queryOptions<Worksheet>({
    queryKey: ["worksheet", orderId, version],
    queryFn: () => api("GET /api/orders/:id/worksheet", { params: { id: orderId } }),
    staleTime: "static",
    gcTime: 0,
  });
}
