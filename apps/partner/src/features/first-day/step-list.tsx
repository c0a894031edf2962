import { type SetUpStep, setUpSteps } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { bringIntoView } from "../../components/bring-into-view.ts";
import { classes } from "../../components/classes.ts";
import { stepWords } from "../overview/set-up-steps.ts";

export function StepList({ current, done }: { current: SetUpStep; done: SetUpStep[] }): ReactNode {
  return (
    <nav aria-label={m.checklist_title()} className="overflow-x-auto border-b">
      <ol className="mx-auto flex w-max gap-0.5 p-2">
        {setUpSteps.map((step, index) => (
          <li key={step}>
            <Link
              to="/get-ready/$step"
              params={{ step }}
              data-current={step === current || undefined}
              ref={step === current ? bringIntoView : undefined}
              className="flex h-10 items-center gap-2 whitespace-nowrap rounded-sm px-2.5 font-medium text-muted -outline-offset-2 hover:bg-canvas hover:text-ink data-current:bg-sunken data-current:text-ink"
            >
              <span
                className={classes(
                  "grid size-5 place-items-center rounded-full text-xs tabular-nums",
                  done.includes(step) ? "bg-success-soft text-success" : "border border-line-strong",
                )}
              >
                {done.includes(step) ? (
                  <Check role="img" aria-label={m.done()} className="size-3" />
                ) : (
                  index + 1
                )}
              </span>
              {stepWords[step].title()}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
