import type { ReadRequest } from "@hamper/domain/notifications/notification";
import { and, eq, inArray, isNull, lte, type SQL } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notifications } from "./tables.ts";

export function markOwnRead(installation: Installation, caller: Caller, request: ReadRequest): Promise<void> {
  const chosen =
    "ids" in request ? inArray(notifications.id, request.ids) : lte(notifications.id, request.upTo);
  const own = and(eq(notifications.personId, personOf(caller).id), chosen);
  return markRead(installation, installation.db, caller.partner.id, own);
}

export async function markRead(
  { now }: Installation,
  db: Database,
  partnerId: string,
  which: SQL | undefined,
): Promise<void> {
  await db
    .update(notifications)
    .set({ readAt: now() })
    .where(and(which, isNull(notifications.readAt)));
  await announce(db, { partnerId, topic: "notifications" });
}
