import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { ApiKeysPage } from "../../../features/settings/api-keys/api-keys-page.tsx";

export const Route = createFileRoute("/_shell/settings/api-keys")({
  beforeLoad: requirePermission("api_keys"),
  component: ApiKeysPage,
});
