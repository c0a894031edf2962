import { type Checklist, nextSetUpStep, setUpSteps } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Card } from "./cards/card.tsx";
import { stepWords } from "./set-up-steps.ts";

/** The way into the guided set-up. */
export function SetUpChecklist({ checklist }: { checklist: Checklist }): ReactNode {
  const { done } = checklist;
  const next = nextSetUpStep(checklist) ?? "live";
  const caption = (
    <>
      {m.done_of_total({ done: done.length, total: setUpSteps.length })}
      <Button asChild variant="primary">
        <Link to="/get-ready/$step" params={{ step: next }}>
          {done.length === 0 ? m.guide_start() : m.guide_continue()}
        </Link>
      </Button>
    </>
  );
  return (
    <Card title={m.checklist_title()} caption={caption}>
      <ol className="-mx-2 grid gap-x-4 xl:auto-cols-fr xl:grid-flow-col xl:grid-rows-[repeat(4,auto)]">
        {setUpSteps.map((step) => (
          <li key={step}>
            <Link
              to="/get-ready/$step"
              params={{ step }}
              className="flex items-center gap-3 rounded-sm p-2 -outline-offset-2 hover:bg-canvas"
            >
              {done.includes(step) ? (
                <CircleCheck role="img" aria-label={m.done()} className="size-5 text-success" />
              ) : (
                <Circle className="size-5 text-line-strong" />
              )}
              <span className="grid flex-1">
                <span className={done.includes(step) ? "text-muted" : "font-medium"}>
                  {stepWords[step].title()}
                </span>
                <span className="text-muted text-xs">{stepWords[step].hint()}</span>
              </span>
              <ChevronRight className="text-muted rtl:rotate-180" />
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}
