import type { Plan } from "@hamper/domain/planner/plan";
import type { PlanChange } from "@hamper/domain/planner/plan-change";
import type { PlannedDay } from "@hamper/domain/planner/planned-day";
import { editBetween } from "@hamper/domain/planner/route-edit";
import { useQueryClient } from "@tanstack/react-query";
import { toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";
import { saveChange } from "./queries.ts";

export type PlanChanges = {
  /** The plan as it will be, while an edit is on its way. */
  awaited: Plan | undefined;
  isBusy: boolean;
  edit: (before: Plan, after: Plan) => void;
  place: (stopIds: string[]) => void;
};

/** Changes that take effect at once, with Undo. One is made at a time, since each builds on the last. */
export function usePlanChanges({ day, changes }: PlannedDay): PlanChanges {
  const queryClient = useQueryClient();
  const saving = useWrite<void, { change: PlanChange; after?: Plan }>({
    identify: ({ change }) => change,
    shown: changes,
    send: ({ change }, key) => saveChange(queryClient, day.date, change, key),
    onError: toastFailure,
  });
  const isBusy = saving.isPending;
  return {
    awaited: isBusy ? saving.variables.after : undefined,
    isBusy,
    edit(before, after): void {
      const edit = editBetween(before, after);
      if (!isBusy && edit.routes.length + edit.moves.length > 0)
        saving.mutate({ change: { kind: "edit", ...edit }, after });
    },
    place(stopIds): void {
      if (!isBusy) saving.mutate({ change: { kind: "place", stopIds } });
    },
  };
}
