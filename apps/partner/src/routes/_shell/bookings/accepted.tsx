import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { AcceptedBookingsPage } from "../../../features/accepted-bookings/accepted-bookings-page.tsx";

export const Route = createFileRoute("/_shell/bookings/accepted")({
  validateSearch: boardSearchSchema("accepted"),
  beforeLoad: requirePermission("orders"),
  component: AcceptedBookingsPage,
});
