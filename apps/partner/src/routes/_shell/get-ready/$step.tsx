import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { requirePermission } from "../../../account/guards.ts";
import { Guide } from "../../../features/first-day/guide.tsx";

export const Route = createFileRoute("/_shell/get-ready/$step")({
  beforeLoad: requirePermission("first_day"),
  component: Step,
});

function Step(): ReactNode {
  return <Guide name={Route.useParams().step} />;
}
