import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { ReportSearch } from "../../features/reports/report-search.ts";
import { ReportsPage } from "../../features/reports/reports-page.tsx";

export const Route = createFileRoute("/_shell/reports")({
  validateSearch: ReportSearch,
  beforeLoad: requirePermission("money"),
  component: ReportsPage,
});
