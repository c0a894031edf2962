import type { CardPayments } from "@hamper/domain/cards/card";
import type { StripeSettings } from "@hamper/domain/cards/stripe-keys";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { queryClient } from "../../query-client.ts";

export const stripeQuery = queryOptions({
  queryKey: ["settings", "stripe"],
  queryFn: () => api("GET /api/stripe"),
});

export const testPaymentsQuery = queryOptions({
  queryKey: ["orders", "test-payments"],
  queryFn: () => api("GET /api/reports/test-payments"),
});

/** A change answers with the settings as they now stand. */
export function keepStripeSettings(settings: StripeSettings): void {
  queryClient.setQueryData(stripeQuery.queryKey, settings);
}

export function cardPaymentsQuery(orderId: string): UseQueryOptions<CardPayments> {
  return {
    queryKey: ["orders", "card", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/card", { params: { id: orderId } }),
  };
}

/** A refusal, too, may have changed what there is to show. */
export async function moveMoney(call: Promise<unknown>): Promise<void> {
  await call.finally(() => refreshOrders(queryClient));
}
