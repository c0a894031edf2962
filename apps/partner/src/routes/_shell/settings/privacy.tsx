import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { PrivacyPage } from "../../../features/settings/privacy/privacy-page.tsx";

export const Route = createFileRoute("/_shell/settings/privacy")({
  beforeLoad: requirePermission("all_data"),
  component: PrivacyPage,
});
