import type { OrderMessages } from "@hamper/domain/messages/message";
import type { WhatsappOptIn } from "@hamper/domain/messages/whatsapp-opt-in";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { queryClient } from "../../query-client.ts";

export const messagingQuery = queryOptions({
  queryKey: ["messages", "status"],
  queryFn: () => api("GET /api/messages/status"),
});

/** Messages have a topic of their own, so that a delivery report does not reload every list of orders. */
export function orderMessagesQuery(id: string, version: number): UseQueryOptions<OrderMessages> {
  return {
    queryKey: ["messages", "order", id, version],
    meta: oneOrder(id),
    queryFn: () => api("GET /api/orders/:id/messages", { params: { id } }),
    placeholderData: (previous, query) => (query?.queryKey.includes(id) ? previous : undefined),
  };
}

export async function resendMessage(id: string, key: string): Promise<void> {
  await api("POST /api/messages/:id/resend", { params: { id }, key });
  await queryClient.invalidateQueries({ queryKey: ["messages"] });
}

export function optInQuery(orderId: string, version: number): UseQueryOptions<WhatsappOptIn> {
  return {
    queryKey: ["messages", "opt-in", orderId, version],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/whatsapp-opt-in", { params: { id: orderId } }),
    placeholderData: (previous, query) => (query?.queryKey.includes(orderId) ? previous : undefined),
  };
}

export async function setOptIn(orderId: string, optedIn: boolean, key: string): Promise<void> {
  await api("PUT /api/orders/:id/whatsapp-opt-in", { params: { id: orderId }, body: { optedIn }, key });
  await queryClient.invalidateQueries({ queryKey: ["messages"] });
}
