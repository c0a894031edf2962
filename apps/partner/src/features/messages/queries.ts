import type { MessagingStatus, OrderMessages } from "@hamper/domain/messages/message";
import type { WhatsappOptIn } from "@hamper/domain/messages/whatsapp-opt-in";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { orderPath } from "../../components/orders/queries.ts";
import { queryClient } from "../../query-client.ts";

export const messagingQuery = queryOptions({
  queryKey: ["messages", "status"],
  queryFn: () => fetchData<MessagingStatus>("/api/messages/status"),
});

/** Messages have a topic of their own, so that a delivery report does not reload every list of orders. */
export function orderMessagesQuery(id: string, version: number): UseQueryOptions<OrderMessages> {
  return {
    queryKey: ["messages", "order", id, version],
    queryFn: () => fetchData<OrderMessages>(`${orderPath(id)}/messages`),
    placeholderData: (previous, query) => (query?.queryKey.includes(id) ? previous : undefined),
  };
}

export async function resendMessage(id: string): Promise<void> {
  await fetchData(`/api/messages/${id}/resend`, { method: "POST" });
  await queryClient.invalidateQueries({ queryKey: ["messages"] });
}

export function optInQuery(orderId: string, version: number): UseQueryOptions<WhatsappOptIn> {
  return {
    queryKey: ["messages", "opt-in", orderId, version],
    queryFn: () => fetchData<WhatsappOptIn>(`${orderPath(orderId)}/whatsapp-opt-in`),
    placeholderData: (previous, query) => (query?.queryKey.includes(orderId) ? previous : undefined),
  };
}

export async function setOptIn(orderId: string, optedIn: boolean): Promise<void> {
  await fetchData(`${orderPath(orderId)}/whatsapp-opt-in`, { method: "PUT", json: { optedIn } });
  await queryClient.invalidateQueries({ queryKey: ["messages"] });
}
