import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { EmbedPage } from "../../../features/settings/embed/embed-page.tsx";

export const Route = createFileRoute("/_shell/settings/embed")({
  beforeLoad: requirePermission("settings"),
  component: EmbedPage,
});
