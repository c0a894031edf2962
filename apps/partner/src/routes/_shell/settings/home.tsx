import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { HomeEditorPage } from "../../../features/settings/home/home-editor-page.tsx";

export const Route = createFileRoute("/_shell/settings/home")({
  beforeLoad: requirePermission("settings"),
  component: HomeEditorPage,
});
