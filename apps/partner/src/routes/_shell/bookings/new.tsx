import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { NewBookingsPage } from "../../../features/new-bookings/new-bookings-page.tsx";

export const Route = createFileRoute("/_shell/bookings/new")({
  validateSearch: boardSearchSchema("new"),
  beforeLoad: requirePermission("orders"),
  component: NewBookingsPage,
});
