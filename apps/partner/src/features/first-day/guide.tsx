import type { SetUpStep } from "@hamper/domain/overview/checklist";
import { Link, Navigate } from "@tanstack/react-router";
import { type ReactNode, Suspense } from "react";
import { LoadingState } from "../../components/states.tsx";
import { useChecklist } from "../overview/queries.ts";
import { stepWords } from "../overview/set-up-steps.ts";
import { guidePages } from "./guide-pages.ts";
import { StepBar } from "./step-bar.tsx";
import { StepList } from "./step-list.tsx";

export function Guide({ name }: { name: string }): ReactNode {
  const done = useChecklist().data?.done ?? [];
  const page = Object.hasOwn(guidePages, name) && guidePages[name];
  if (!page) return <Navigate to="/get-ready/$step" params={{ step: "business" }} replace />;
  return (
    <div className="group/guide flex min-h-[calc(100dvh-3rem)] flex-col">
      <StepList current={page.step} done={done} />
      <PagesOfStep step={page.step} />
      <Suspense key={name} fallback={<LoadingState />}>
        <page.Page />
      </Suspense>
      <StepBar step={page.step} />
    </div>
  );
}

function PagesOfStep({ step }: { step: SetUpStep }): ReactNode {
  const pages = Object.entries(guidePages).filter(([, page]) => page.step === step);
  if (pages.length < 2) return null;
  return (
    <nav aria-label={stepWords[step].title()} className="flex justify-center gap-2 border-b bg-canvas px-2">
      {pages.map(([name, { label }]) => (
        <Link
          key={name}
          to="/get-ready/$step"
          params={{ step: name }}
          className="-mb-px flex h-10 items-center whitespace-nowrap border-transparent border-b-2 px-1.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current=page]:border-brand-text aria-[current=page]:text-ink"
        >
          {label()}
        </Link>
      ))}
    </nav>
  );
}
