import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { ProfilePage } from "../../features/profile/profile-page.tsx";

export const Route = createFileRoute("/_shell/profile")({
  beforeLoad: requirePermission("office"),
  component: ProfilePage,
});
