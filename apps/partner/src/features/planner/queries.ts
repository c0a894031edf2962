import { describeChange } from "@hamper/domain/planner/change-summary";
import type { PlanChange } from "@hamper/domain/planner/plan-change";
import type { DayChoice, PlannedDay } from "@hamper/domain/planner/planned-day";
import type { Proposal, ProposalRequest } from "@hamper/domain/planner/proposal";
import { m } from "@hamper/messages";
import { type QueryClient, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { offerUndo } from "../../components/undo.tsx";

const plannerKey = ["orders", "planner"];
/** Times move on, and so do the vans, even while no order changes. */
const refreshMs = 20_000;

export function usePlannedDay(query: DayChoice): UseQueryResult<PlannedDay> {
  return useQuery({
    queryKey: [...plannerKey, query],
    queryFn: () => api("GET /api/planner/day", { query }),
    refetchInterval: refreshMs,
  });
}

/** Each `attempt` is searched for once. */
export function useProposal(body: ProposalRequest | undefined, attempt: number): UseQueryResult<Proposal> {
  return useQuery({
    queryKey: ["proposal", body, attempt],
    // It may wait its turn for longer than a request is usually given. Leaving the planner gives up its place.
    queryFn: body ? ({ signal }) => api("POST /api/planner/proposals", { body, signal }) : skipToken,
    staleTime: "static",
    gcTime: 0,
  });
}

/** Saves a change and offers to undo it. It ends once the planner shows the day as it now is, refused or not. */
export async function saveChange(
  queryClient: QueryClient,
  date: string,
  change: PlanChange,
  key: string,
): Promise<void> {
  try {
    const summary = await api("POST /api/planner/changes", { body: { key, date, change } });
    offerUndo(describeChange(summary), (undoKey) => undoChange(queryClient, key, undoKey), {
      subject: "plan",
    });
  } finally {
    await queryClient.invalidateQueries({ queryKey: plannerKey });
  }
}

/** Answers with what to say. */
export async function undoChange(queryClient: QueryClient, id: string, key: string): Promise<string> {
  const { stayed } = await api("POST /api/planner/changes/:id/undo", { params: { id }, key });
  await queryClient.invalidateQueries({ queryKey: plannerKey });
  return stayed > 0 ? m.planner_undone_but({ count: stayed }) : m.kit_undone();
}
