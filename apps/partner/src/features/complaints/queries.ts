import type { Page } from "@hamper/domain/answer";
import type {
  Colleague,
  Complaint,
  ComplaintCounts,
  ComplaintFile,
} from "@hamper/domain/complaints/complaint";
import type { Query } from "@hamper/domain/routes/call";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, fetchData } from "../../api.ts";
import { liveList, ordersRefreshMs } from "../../components/orders/queries.ts";
import { useTicketCounts } from "../support/queries.ts";

export function complaintPath(id: string): string {
  return `/api/complaints/${encodeURIComponent(id)}`;
}

export function useComplaints(query: Query<"GET /api/complaints">): UseQueryResult<Page<Complaint>> {
  return useQuery({
    queryKey: ["complaints", "list", query],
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

/** Sends a change, then refreshes the complaints: also after a refusal, which means the screen was behind. */
export function useComplaintChange(): <Data>(
  method: "POST" | "PUT",
  path: string,
  json: unknown,
) => Promise<Data> {
  const queryClient = useQueryClient();
  return <Data>(method: string, path: string, json: unknown) =>
    fetchData<Data>(path, { method, json }).finally(() =>
      queryClient.invalidateQueries({ queryKey: ["complaints"] }),
    );
}
