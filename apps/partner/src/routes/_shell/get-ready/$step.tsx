import { setUpSteps } from "@hamper/domain/overview/checklist";
import { createFileRoute, Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { requirePermission } from "../../../account/guards.ts";
import { GuidePage } from "../../../features/first-day/guide-page.tsx";

export const Route = createFileRoute("/_shell/get-ready/$step")({
  beforeLoad: requirePermission("first_day"),
  component: Step,
});

function Step(): ReactNode {
  const asked = Route.useParams().step;
  const step = setUpSteps.find((known) => known === asked);
  return step ? <GuidePage step={step} /> : <Navigate to="." params={{ step: setUpSteps[0] }} replace />;
}
