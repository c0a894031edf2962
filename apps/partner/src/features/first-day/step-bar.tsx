import { type Checklist, type SetUpStep, setUpSteps } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";
import { Link, useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";
import { queryClient } from "../../query-client.ts";
import { checklistKey } from "../overview/queries.ts";
import { stepWords } from "../overview/set-up-steps.ts";

/** Leads on to the next step. While something is unsaved, it gives way to that form's own bar. */
export function StepBar({ step }: { step: SetUpStep }): ReactNode {
  const navigate = useNavigate();
  const index = setUpSteps.indexOf(step);
  const [previous, next] = [setUpSteps[index - 1], setUpSteps[index + 1]];
  const finish = useWrite<Checklist, SetUpStep>({
    send: (finished, key) => tick(finished, true, key),
    onError: toastFailure,
    onSuccess(): void {
      if (!next) offerUndo(m.guide_finished(), (key) => tick(step, false, key));
      navigate(next ? { to: "/get-ready/$step", params: { step: next } } : { to: "/" });
    },
  });

  return (
    <div className="under-toasts sticky bottom-0 z-10 mt-auto border-t bg-surface group-has-data-unsaved/guide:hidden">
      <div className="mx-auto flex max-w-3xl items-center gap-2 px-4 py-2 md:px-6">
        <p className="me-auto text-muted tabular-nums">
          {m.guide_step_of({ step: index + 1, total: setUpSteps.length })}
        </p>
        {previous && (
          <Button asChild>
            <Link to="/get-ready/$step" params={{ step: previous }}>
              {m.guide_back()}
            </Link>
          </Button>
        )}
        <Button
          variant="primary"
          busy={finish.isPending}
          // The second click of a double click would finish the step after this one.
          onClick={({ detail }) => detail < 2 && finish.mutate(step)}
        >
          {next ? m.guide_next({ step: stepWords[next].title() }) : m.guide_finish()}
        </Button>
      </div>
    </div>
  );
}

async function tick(step: SetUpStep, done: boolean, key: string): Promise<Checklist> {
  const checklist = await api("PUT /api/overview/checklist/:step", { params: { step }, body: { done }, key });
  queryClient.setQueryData(checklistKey, checklist);
  return checklist;
}
