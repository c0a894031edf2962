import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import {
  Notification,
  NotificationQuery,
  ReadRequest,
  Unread,
} from "@hamper/domain/notifications/notification";
import * as v from "valibot";
import { personOf } from "../../identity/access/caller.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findUnread, listNotifications } from "./list-notifications.ts";
import { markOwnRead } from "./mark-read.ts";

export function notificationRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const config = { access: "own_account" } as const;

  api.get(
    "/api/notifications",
    { config, schema: { querystring: NotificationQuery, response: { 200: pageSchema(Notification) } } },
    ({ caller, query }) => listNotifications(db, personOf(caller).id, query),
  );

  api.get(
    "/api/notifications/unread",
    { config, schema: { response: { 200: successSchema(Unread) } } },
    async ({ caller }) => success(await findUnread(db, personOf(caller).id)),
  );

  api.post(
    "/api/notifications/read",
    { config, schema: { body: ReadRequest, response: { 200: successSchema(v.null()) } } },
    async ({ caller, body }) => {
      await markOwnRead(installation, caller, body);
      return success(null);
    },
  );
}
