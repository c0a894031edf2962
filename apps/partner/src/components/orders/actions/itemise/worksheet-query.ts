import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../../../api.ts";

/** Fetched once for each opening of the dialog, so that a refresh never disturbs what is being typed. */
export function worksheetQuery(orderId: string): UseQueryOptions<Worksheet> {
  return queryOptions<Worksheet>({
    queryKey: ["worksheet", orderId],
    queryFn: () => api("GET /api/orders/:id/worksheet", { params: { id: orderId } }),
    staleTime: "static",
    gcTime: 0,
  });
}
