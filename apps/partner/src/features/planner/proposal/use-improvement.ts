import type { Day } from "@hamper/domain/planner/day";
import type { ChangedPlan } from "@hamper/domain/planner/plan-change";
import type { Proposal, ProposalRequest } from "@hamper/domain/planner/proposal";
import type { Scope } from "@hamper/domain/planner/scope";
import { useQueryClient } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { previewChange } from "../preview-change.ts";
import { saveChange, useProposal } from "../queries.ts";

export type Improvement = {
  request: ProposalRequest | undefined;
  proposal: Proposal | undefined;
  error: Error | null;
  /** The proposal on the day as it now is. There is none once the day has moved on from under it. */
  preview: ChangedPlan | undefined;
  isSearching: boolean;
  isApplying: boolean;
  ask: (freePinned?: boolean) => void;
  apply: () => void;
  discard: () => void;
};

export function useImprovement(day: Day, scope: Scope): Improvement {
  const queryClient = useQueryClient();
  const [{ request, attempt }, setAsked] = useState<{ request?: ProposalRequest; attempt: number }>({
    attempt: 0,
  });
  const { data: proposal, error, isFetching } = useProposal(request, attempt);
  const discard = (): void => setAsked({ attempt });

  const applying = useWrite<void, { proposal: Proposal; preview: ChangedPlan }>({
    identify: () => attempt,
    send: ({ proposal: { edit } }, key) =>
      saveChange(queryClient, day.date, { kind: "improve", ...edit }, key),
    onSuccess: discard,
    onError: toastFailure,
  });
  const live = useMemo(
    () => proposal && previewChange(day, { kind: "improve", ...proposal.edit }),
    [day, proposal],
  );
  // Applying it is itself a change to the day.
  const preview = applying.isPending ? applying.variables.preview : live;

  return {
    request,
    proposal,
    error,
    preview,
    isSearching: isFetching,
    isApplying: applying.isPending,
    ask: (freePinned = false) =>
      setAsked({ request: { date: day.date, scope, freePinned }, attempt: attempt + 1 }),
    apply: () => proposal && preview && applying.mutate({ proposal, preview }),
    discard,
  };
}
