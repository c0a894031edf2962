import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { BusinessPage } from "../../../features/settings/business/business-page.tsx";

export const Route = createFileRoute("/_shell/settings/business")({
  beforeLoad: requirePermission("settings"),
  component: BusinessPage,
});
