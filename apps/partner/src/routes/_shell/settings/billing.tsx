import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { BillingSettingsPage } from "../../../features/billing/billing-settings-page.tsx";

export const Route = createFileRoute("/_shell/settings/billing")({
  beforeLoad: requirePermission("settings"),
  component: BillingSettingsPage,
});
