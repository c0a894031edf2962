import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { ChatPage } from "../../features/chat/chat-page.tsx";
import { ChatSearch } from "../../features/chat/chat-search.ts";

export const Route = createFileRoute("/_shell/chat")({
  validateSearch: ChatSearch,
  beforeLoad: requirePermission("office"),
  component: ChatPage,
});
