import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { BackupPage } from "../../../features/settings/backup/backup-page.tsx";

export const Route = createFileRoute("/_shell/settings/backup")({
  beforeLoad: requirePermission("all_data"),
  component: BackupPage,
});
