import { pageSchema } from "../answer.ts";
import { Notification, NotificationQuery, ReadRequest, Unread } from "../notifications/notification.ts";
import { Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const notificationRoutes = {
  "GET /api/notifications": {
    access: "own_account",
    query: NotificationQuery,
    answer: pageSchema(Notification),
  },
  "GET /api/notifications/unread": { access: "own_account", data: Unread },
  "POST /api/notifications/read": { access: "own_account", body: ReadRequest, data: Nothing },
  "GET /api/live": { access: "own_account", file: "text/event-stream" },
} satisfies Routes;
