import type { Statement } from "@hamper/domain/invoices/statement";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { orderPath } from "../../components/orders/queries.ts";

export function statementQuery(orderId: string): UseQueryOptions<Statement> {
  return queryOptions<Statement>({
    queryKey: ["orders", "statement", orderId],
    queryFn: () => fetchData(`${orderPath(orderId)}/statement`),
  });
}
