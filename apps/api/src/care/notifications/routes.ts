import { personOf } from "../../identity/access/caller.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findUnread, listNotifications } from "./list-notifications.ts";
import { markOwnRead } from "./mark-read.ts";

export function notificationRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/notifications", ({ caller, query }) =>
    listNotifications(db, personOf(caller).id, query),
  );

  api.handle("GET /api/notifications/unread", ({ caller }) => findUnread(db, personOf(caller).id));

  api.handle("POST /api/notifications/read", ({ caller, body }) => markOwnRead(installation, caller, body));
}
