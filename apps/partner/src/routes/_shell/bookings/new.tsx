import { createFileRoute } from "@tanstack/react-router";
import { boardSearchSchema } from "../../../components/boards/board-search.ts";
import { requirePermission } from "../../../features/account/guards.ts";
import { NewBookingsPage } from "../../../features/new-bookings/new-bookings-page.tsx";

export const Route = createFileRoute("/_shell/bookings/new")({
  validateSearch: boardSearchSchema("new"),
  beforeLoad: requirePermission("orders"),
  component: NewBookingsPage,
});
