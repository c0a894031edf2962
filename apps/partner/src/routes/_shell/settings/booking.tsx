import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../features/account/guards.ts";
import { BookingPage } from "../../../features/settings/booking-page.tsx";

export const Route = createFileRoute("/_shell/settings/booking")({
  beforeLoad: requirePermission("settings"),
  component: BookingPage,
});
