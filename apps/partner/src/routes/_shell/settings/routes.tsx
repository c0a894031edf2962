import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { RouteSettingsPage } from "../../../features/planner/settings/route-settings-page.tsx";

export const Route = createFileRoute("/_shell/settings/routes")({
  beforeLoad: requirePermission("people"),
  component: RouteSettingsPage,
});
