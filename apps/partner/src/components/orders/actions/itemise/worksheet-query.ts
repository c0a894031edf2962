import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../../../api.ts";
import { oneOrder } from "../../../live-scope.ts";

/** It follows the order, and a dialog never opens on one from an earlier opening. */
export function worksheetQuery(orderId: string): UseQueryOptions<Worksheet> {
  return queryOptions<Worksheet>({
    queryKey: ["orders", "worksheet", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/worksheet", { params: { id: orderId } }),
    gcTime: 0,
  });
}
