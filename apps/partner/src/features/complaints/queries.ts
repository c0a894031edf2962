import type { Page } from "@hamper/domain/answer";
import type {
  Colleague,
  Complaint,
  ComplaintCounts,
  ComplaintFile,
} from "@hamper/domain/complaints/complaint";
import type { ComplaintStatus } from "@hamper/domain/complaints/statuses";
import type { Query } from "@hamper/domain/routes/call";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { liveList, ordersRefreshMs } from "../../components/orders/queries.ts";
import { queryClient } from "../../query-client.ts";
import { useTicketCounts } from "../support/queries.ts";

export function useComplaints(query: Query<"GET /api/complaints">): UseQueryResult<Page<Complaint>> {
  return useQuery({
    queryKey: ["complaints", "list", query],
    meta: oneOrder(query.orderId),
    queryFn: () => api("GET /api/complaints", { query }),
    ...liveList,
  });
}

export function useComplaintCounts(
  query: Query<"GET /api/complaints/counts"> = {},
): ComplaintCounts | undefined {
  return useQuery({
    queryKey: ["complaints", "counts", query],
    queryFn: () => api("GET /api/complaints/counts", { query }),
    ...liveList,
  }).data;
}

/** Open complaints and open support tickets together, for the sidebar. */
export function useOpenCaseCount(): number {
  return (useComplaintCounts()?.open ?? 0) + (useTicketCounts()?.open ?? 0);
}

export function useComplaint(id: string): UseQueryResult<ComplaintFile> {
  return useQuery({
    queryKey: ["complaints", "one", id],
    queryFn: () => api("GET /api/complaints/:id", { params: { id } }),
    refetchInterval: ordersRefreshMs,
  });
}

export function useComplaintOwners(): Colleague[] {
  const owners = useQuery({
    queryKey: ["users", "complaint-owners"],
    queryFn: () => api("GET /api/complaints/owners"),
  });
  return owners.data ?? [];
}

/** Follows every change: also a refused one, which means the screen was behind. */
export function refreshComplaints(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["complaints"] });
}

export function setComplaintStatus(id: string, status: ComplaintStatus, key: string): Promise<unknown> {
  return api("PUT /api/complaints/:id/status", { params: { id }, body: { status }, key });
}
