import type { SetUpStep } from "@hamper/domain/overview/checklist";
import { lazyRouteComponent } from "@tanstack/react-router";
import { type FunctionComponent, type ReactNode, Suspense } from "react";
import { LoadingState } from "../../components/states.tsx";
import { useChecklist } from "../overview/queries.ts";
import { StepBar } from "./step-bar.tsx";
import { StepList } from "./step-list.tsx";

/** Where Business Settings has a page for a step, the step is that page. */
const pages: Record<SetUpStep, FunctionComponent> = {
  business: lazyRouteComponent(() => import("./steps/business-step.tsx"), "BusinessStep"),
  hours: lazyRouteComponent(() => import("../settings/hours/hours-page.tsx"), "HoursPage"),
  areas: lazyRouteComponent(() => import("../settings/areas/areas-page.tsx"), "AreasPage"),
  prices: lazyRouteComponent(() => import("../settings/services/services-page.tsx"), "ServicesPage"),
  people: lazyRouteComponent(() => import("../users/users-page.tsx"), "UsersPage"),
  practice: lazyRouteComponent(() => import("./steps/practice-step.tsx"), "PracticeStep"),
  website: lazyRouteComponent(() => import("../settings/embed/embed-page.tsx"), "EmbedPage"),
  live: lazyRouteComponent(() => import("./steps/live-step.tsx"), "LiveStep"),
};

export function GuidePage({ step }: { step: SetUpStep }): ReactNode {
  const Page = pages[step];
  return (
    <div className="group/guide flex min-h-[calc(100dvh-3rem)] flex-col">
      <StepList current={step} done={useChecklist().data?.done ?? []} />
      <Suspense key={step} fallback={<LoadingState />}>
        <Page />
      </Suspense>
      <StepBar step={step} />
    </div>
  );
}
