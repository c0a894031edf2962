import { createFileRoute } from "@tanstack/react-router";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { requirePermission } from "../../../features/account/guards.ts";
import { TodaysJobsPage } from "../../../features/todays-jobs/todays-jobs-page.tsx";

export const Route = createFileRoute("/_shell/bookings/today")({
  validateSearch: boardSearchSchema("today"),
  beforeLoad: requirePermission("orders"),
  component: TodaysJobsPage,
});
