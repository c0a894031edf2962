import type { Page } from "@hamper/domain/answer";
import type { Ticket, TicketCounts, TicketFile } from "@hamper/domain/support/ticket";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, fetchData } from "../../api.ts";
import { liveList, ordersRefreshMs } from "../../components/orders/queries.ts";

const ticketsPath = "/api/support-tickets";

export function useTickets(cursor: string | undefined): UseQueryResult<Page<Ticket>> {
  return useQuery({
    queryKey: ["support", "list", cursor],
    queryFn: () => api("GET /api/support-tickets", { query: { cursor } }),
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

type TicketActions = {
  raise: (ticket: unknown) => Promise<TicketFile>;
  reply: (id: string, reply: unknown) => Promise<TicketFile>;
};

export function useTicketActions(): TicketActions {
  const queryClient = useQueryClient();
  async function post(path: string, json: unknown): Promise<TicketFile> {
    const ticket = await fetchData<TicketFile>(path, { method: "POST", json });
    await queryClient.invalidateQueries({ queryKey: ["support"] });
    return ticket;
  }
  return {
    raise: (ticket) => post(ticketsPath, ticket),
    reply: (id, reply) => post(`${ticketsPath}/${id}/replies`, reply),
  };
}
