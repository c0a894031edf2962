import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { PosterPage } from "../../../features/settings/home/poster-page.tsx";

export const Route = createFileRoute("/_shell/settings/home_/poster")({
  beforeLoad: requirePermission("settings"),
  component: PosterPage,
});
