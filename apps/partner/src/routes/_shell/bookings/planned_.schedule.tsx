import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { SchedulePage } from "../../../features/planned-jobs/schedule-page.tsx";
import { ScheduleSearch } from "../../../features/planned-jobs/schedule-search.ts";

export const Route = createFileRoute("/_shell/bookings/planned_/schedule")({
  validateSearch: ScheduleSearch,
  beforeLoad: requirePermission("orders"),
  component: SchedulePage,
});
