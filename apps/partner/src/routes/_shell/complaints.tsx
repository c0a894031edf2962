import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { ComplaintSearch } from "../../features/complaints/complaint-search.ts";
import { ComplaintsPage } from "../../features/complaints/complaints-page.tsx";

export const Route = createFileRoute("/_shell/complaints")({
  validateSearch: ComplaintSearch,
  beforeLoad: requirePermission("office"),
  component: ComplaintsPage,
});
