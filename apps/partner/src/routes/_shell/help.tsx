import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { HelpPage } from "../../features/support/help-page.tsx";

export const Route = createFileRoute("/_shell/help")({
  beforeLoad: requirePermission("office"),
  component: HelpPage,
});
