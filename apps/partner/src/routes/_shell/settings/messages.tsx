import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { MessagesPage } from "../../../features/messages/messages-page.tsx";

export const Route = createFileRoute("/_shell/settings/messages")({
  beforeLoad: requirePermission("settings"),
  component: MessagesPage,
});
