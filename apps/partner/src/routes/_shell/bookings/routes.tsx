import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { PlannerPage } from "../../../features/planner/planner-page.tsx";
import { PlannerSearch } from "../../../features/planner/planner-search.ts";

export const Route = createFileRoute("/_shell/bookings/routes")({
  validateSearch: PlannerSearch,
  beforeLoad: requirePermission("orders"),
  component: PlannerPage,
});
