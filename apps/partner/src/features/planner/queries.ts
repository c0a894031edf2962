import type { Scope } from "@hamper/domain/planner/day";
import type { ChosenPlan, PlanRequest, Proposal } from "@hamper/domain/planner/proposal";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

/** Made once for each `attempt`. Nothing refreshes it, since that would undo what the office has moved. */
export function useProposal(json: PlanRequest, attempt: number): UseQueryResult<Proposal> {
  return useQuery({
    queryKey: ["planner", json, attempt],
    // It may wait its turn for longer than a request is usually given. Leaving the planner gives up its place.
    queryFn: ({ signal }) => fetchData<Proposal>("/api/planner/proposals", { method: "POST", json, signal }),
    staleTime: "static",
    gcTime: 0,
  });
}

/** Whether the day has changed since the proposal was made. */
export function useIsStale({ day: { date }, fingerprint }: Proposal, scope: Scope): boolean {
  const { data: current = fingerprint } = useQuery({
    queryKey: ["orders", "planner", date, scope, fingerprint],
    queryFn: () => fetchData<string>("/api/planner/fingerprint", { query: { date, scope } }),
    refetchInterval: ordersRefreshMs,
    gcTime: 0,
  });
  return current !== fingerprint;
}

export function applyPlan(json: ChosenPlan): Promise<null> {
  return fetchData("/api/planner/plan", { method: "PUT", json });
}
