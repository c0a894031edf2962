import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { NotificationsPage } from "../../features/notifications/notifications-page.tsx";
import { searchParam } from "../../search-param.ts";

export const Route = createFileRoute("/_shell/notifications")({
  validateSearch: v.object({ show: searchParam(v.literal("unread")) }),
  component: NotificationsPage,
});
