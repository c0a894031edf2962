import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { StatusPage } from "../../../features/settings/status/status-page.tsx";

export const Route = createFileRoute("/_shell/settings/status")({
  beforeLoad: requirePermission("system_status"),
  component: StatusPage,
});
