import type { ChosenPlan, PlanRequest, Proposal } from "@hamper/domain/planner/proposal";
import type { Scope } from "@hamper/domain/planner/scope";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

/** Made once for each `attempt`. Nothing refreshes it, since that would undo what the office has moved. */
export function useProposal(body: PlanRequest, attempt: number): UseQueryResult<Proposal> {
  return useQuery({
    queryKey: ["planner", body, attempt],
    // It may wait its turn for longer than a request is usually given. Leaving the planner gives up its place.
    queryFn: ({ signal }) => api("POST /api/planner/proposals", { body, signal }),
    staleTime: "static",
    gcTime: 0,
  });
}

/** Whether the day has changed since the proposal was made. */
export function useIsStale({ day: { date }, fingerprint }: Proposal, scope: Scope): boolean {
  const { data: current = fingerprint } = useQuery({
    queryKey: ["orders", "planner", date, scope, fingerprint],
    queryFn: () => api("GET /api/planner/fingerprint", { query: { date, scope } }),
    refetchInterval: ordersRefreshMs,
    gcTime: 0,
  });
  return current !== fingerprint;
}

export function applyPlan(body: ChosenPlan, key: string): Promise<null> {
  return api("PUT /api/planner/plan", { body, key });
}
