import type { Statement, Worksheet } from "@hamper/domain/billing/bill-view";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { orderPath } from "../../components/orders/queries.ts";

export function statementQuery(orderId: string): UseQueryOptions<Statement> {
  return queryOptions<Statement>({
    queryKey: ["orders", "statement", orderId],
    queryFn: () => fetchData(`${orderPath(orderId)}/statement`),
  });
}

/** Fetched once for each opening of the dialog, so that a refresh never disturbs what is being typed. */
export function worksheetQuery(orderId: string): UseQueryOptions<Worksheet> {
  return queryOptions<Worksheet>({
    queryKey: ["worksheet", orderId],
    queryFn: () => fetchData(`${orderPath(orderId)}/worksheet`),
    staleTime: "static",
    gcTime: 0,
  });
}
