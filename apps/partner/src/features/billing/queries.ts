import type { Statement } from "@hamper/domain/invoices/statement";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";

export function statementQuery(orderId: string): UseQueryOptions<Statement> {
  return queryOptions<Statement>({
    queryKey: ["orders", "statement", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/statement", { params: { id: orderId } }),
  });
}
