import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../features/account/guards.ts";
import { AllJobsPage } from "../../../features/all-jobs/all-jobs-page.tsx";
import { JobSearch } from "../../../features/all-jobs/job-search.ts";

export const Route = createFileRoute("/_shell/bookings/all")({
  validateSearch: JobSearch,
  beforeLoad: requirePermission("orders"),
  component: AllJobsPage,
});
