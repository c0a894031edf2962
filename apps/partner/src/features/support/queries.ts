import type { Page } from "@hamper/domain/answer";
import type { Body, Query } from "@hamper/domain/routes/call";
import type { Ticket, TicketCounts, TicketFile } from "@hamper/domain/support/ticket";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { liveList, ordersRefreshMs } from "../../components/orders/queries.ts";
import { queryClient } from "../../query-client.ts";

export function useTickets(query: Query<"GET /api/support-tickets">): UseQueryResult<Page<Ticket>> {
  return useQuery({
    queryKey: ["support", "list", query],
    queryFn: () => api("GET /api/support-tickets", { query }),
    ...liveList,
  });
}

export function useTicketCounts(): TicketCounts | undefined {
  return useQuery({
    queryKey: ["support", "counts"],
    queryFn: () => api("GET /api/support-tickets/counts"),
  }).data;
}

export function useTicket(id: string): UseQueryResult<TicketFile> {
  return useQuery({
    queryKey: ["support", "one", id],
    queryFn: () => api("GET /api/support-tickets/:id", { params: { id } }),
    refetchInterval: ordersRefreshMs,
  });
}

export function raiseTicket(body: Body<"POST /api/support-tickets">, key: string): Promise<TicketFile> {
  return api("POST /api/support-tickets", { body, key }).then(refreshTickets);
}

export function replyToTicket(
  id: string,
  body: Body<"POST /api/support-tickets/:id/replies">,
  key: string,
): Promise<TicketFile> {
  return api("POST /api/support-tickets/:id/replies", { params: { id }, body, key }).then(refreshTickets);
}

async function refreshTickets(changed: TicketFile): Promise<TicketFile> {
  await queryClient.invalidateQueries({ queryKey: ["support"] });
  return changed;
}
