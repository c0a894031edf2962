import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { PlannedJobsPage } from "../../../features/planned-jobs/planned-jobs-page.tsx";

export const Route = createFileRoute("/_shell/bookings/planned")({
  validateSearch: boardSearchSchema("planned"),
  beforeLoad: requirePermission("orders"),
  component: PlannedJobsPage,
});
