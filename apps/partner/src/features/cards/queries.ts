import type { CardPayments, TestPayment } from "@hamper/domain/cards/card";
import type { StripeSettings } from "@hamper/domain/cards/stripe-keys";
import type { ApiRequest } from "@hamper/ui/api";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { orderPath, refreshOrders } from "../../components/orders/queries.ts";
import { queryClient } from "../../query-client.ts";

export const stripeQuery = queryOptions({
  queryKey: ["settings", "stripe"],
  queryFn: () => fetchData<StripeSettings>("/api/stripe"),
});

export const testPaymentsQuery = queryOptions({
  queryKey: ["orders", "test-payments"],
  queryFn: () => fetchData<TestPayment[]>("/api/reports/test-payments"),
});

export async function changeStripe(request: ApiRequest): Promise<void> {
  queryClient.setQueryData(stripeQuery.queryKey, await fetchData<StripeSettings>("/api/stripe", request));
}

export function cardPaymentsQuery(orderId: string): UseQueryOptions<CardPayments> {
  return {
    queryKey: ["orders", "card", orderId],
    queryFn: () => fetchData<CardPayments>(`${orderPath(orderId)}/card`),
  };
}

/** A refusal, too, may have changed what there is to show. */
export async function moveMoney(path: string, json?: unknown): Promise<void> {
  await fetchData(path, { method: "POST", json }).finally(() => refreshOrders(queryClient));
}
