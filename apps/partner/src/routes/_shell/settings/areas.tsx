import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { AreasPage } from "../../../features/settings/areas/areas-page.tsx";

export const Route = createFileRoute("/_shell/settings/areas")({
  beforeLoad: requirePermission("settings"),
  component: AreasPage,
});
