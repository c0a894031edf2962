import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { HoursPage } from "../../../features/settings/hours/hours-page.tsx";

export const Route = createFileRoute("/_shell/settings/hours")({
  beforeLoad: requirePermission("settings"),
  component: HoursPage,
});
