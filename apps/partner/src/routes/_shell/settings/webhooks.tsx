import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { WebhooksPage } from "../../../features/settings/webhooks/webhooks-page.tsx";

export const Route = createFileRoute("/_shell/settings/webhooks")({
  beforeLoad: requirePermission("api_keys"),
  component: WebhooksPage,
});
