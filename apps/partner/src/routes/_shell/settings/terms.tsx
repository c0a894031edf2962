import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { TermsPage } from "../../../features/settings/terms/terms-page.tsx";

export const Route = createFileRoute("/_shell/settings/terms")({
  beforeLoad: requirePermission("settings"),
  component: TermsPage,
});
