import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { fetchData } from "../../../../api.ts";
import { orderPath } from "../../queries.ts";

/** Fetched once for each opening of the dialog, so that a refresh never disturbs what is being typed. */
export function worksheetQuery(orderId: string): UseQueryOptions<Worksheet> {
  return queryOptions<Worksheet>({
    queryKey: ["worksheet", orderId],
    queryFn: () => fetchData(`${orderPath(orderId)}/worksheet`),
    staleTime: "static",
    gcTime: 0,
  });
}
