import { createFileRoute } from "@tanstack/react-router";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { requirePermission } from "../../../features/account/guards.ts";
import { DeliveryJobsPage } from "../../../features/delivery-jobs/delivery-jobs-page.tsx";

export const Route = createFileRoute("/_shell/bookings/delivery")({
  validateSearch: boardSearchSchema("delivery"),
  beforeLoad: requirePermission("orders"),
  component: DeliveryJobsPage,
});
