import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { ServicesPage } from "../../../features/settings/services/services-page.tsx";

export const Route = createFileRoute("/_shell/settings/services")({
  beforeLoad: requirePermission("settings"),
  component: ServicesPage,
});
