import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { AllJobsPage } from "../../../features/all-jobs/all-jobs-page.tsx";
import { JobSearch } from "../../../features/all-jobs/job-search.ts";

export const Route = createFileRoute("/_shell/bookings/all")({
  validateSearch: JobSearch,
  beforeLoad: requirePermission("orders"),
  component: AllJobsPage,
});
