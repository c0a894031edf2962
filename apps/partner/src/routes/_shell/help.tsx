import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../features/account/guards.ts";
import { HelpPage } from "../../features/support/help-page.tsx";

export const Route = createFileRoute("/_shell/help")({
  beforeLoad: requirePermission("office"),
  component: HelpPage,
});
