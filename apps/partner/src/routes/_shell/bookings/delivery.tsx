import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { DeliveryJobsPage } from "../../../features/delivery-jobs/delivery-jobs-page.tsx";

export const Route = createFileRoute("/_shell/bookings/delivery")({
  validateSearch: boardSearchSchema("delivery"),
  beforeLoad: requirePermission("orders"),
  component: DeliveryJobsPage,
});
