import { createFileRoute } from "@tanstack/react-router";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { AcceptedBookingsPage } from "../../../features/accepted-bookings/accepted-bookings-page.tsx";
import { requirePermission } from "../../../features/account/guards.ts";

export const Route = createFileRoute("/_shell/bookings/accepted")({
  validateSearch: boardSearchSchema("accepted"),
  beforeLoad: requirePermission("orders"),
  component: AcceptedBookingsPage,
});
