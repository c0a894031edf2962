import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { TodaysJobsPage } from "../../../features/todays-jobs/todays-jobs-page.tsx";

export const Route = createFileRoute("/_shell/bookings/today")({
  validateSearch: boardSearchSchema("today"),
  beforeLoad: requirePermission("orders"),
  component: TodaysJobsPage,
});
