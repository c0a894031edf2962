import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { ZonesPage } from "../../../features/settings/zones/zones-page.tsx";

export const Route = createFileRoute("/_shell/settings/zones")({
  beforeLoad: requirePermission("settings"),
  component: ZonesPage,
});
