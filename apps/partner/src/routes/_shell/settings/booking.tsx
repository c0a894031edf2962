import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { BookingPage } from "../../../features/settings/booking-page.tsx";

export const Route = createFileRoute("/_shell/settings/booking")({
  beforeLoad: requirePermission("settings"),
  component: BookingPage,
});
