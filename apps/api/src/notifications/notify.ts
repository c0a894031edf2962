import type { NotificationDetails, NotificationKind } from "@hamper/domain/notifications/notification";
import type { Actor } from "@hamper/domain/people/actor";
import { officeRoles } from "@hamper/domain/people/roles";
import { and, eq, inArray, ne } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import { announce } from "../live/announce.ts";
import { people } from "../people/tables.ts";
import { notifications } from "./tables.ts";

export type Notice = {
  partnerId: string;
  kind: NotificationKind;
  /** The one person to tell. Without it, everyone in the office is told. */
  personId?: string;
  /** Whoever caused it, who needs no telling. */
  by?: Actor;
  orderId?: string;
  details?: NotificationDetails;
};

/** Tells people of something, if the transaction commits. */
export async function notify(
  { now }: Installation,
  tx: Database,
  { partnerId, kind, personId, by, orderId, details = {} }: Notice,
): Promise<void> {
  const recipients = await tx
    .select({ personId: people.id })
    .from(people)
    .where(
      and(
        eq(people.partnerId, partnerId),
        people.active,
        personId ? eq(people.id, personId) : inArray(people.role, officeRoles),
        by?.kind === "person" ? ne(people.id, by.id) : undefined,
      ),
    );
  if (recipients.length === 0) return;
  await tx
    .insert(notifications)
    .values(recipients.map((to) => ({ ...to, kind, orderId, details, at: now() })));
  await announce(tx, { partnerId, topic: "notifications" });
}
