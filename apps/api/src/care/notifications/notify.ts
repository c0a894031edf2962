import type { NotificationDetails, NotificationKind } from "@hamper/domain/notifications/notification";
import type { Actor } from "@hamper/domain/people/actor";
import { officeRoles } from "@hamper/domain/people/roles";
import { and, eq, sql } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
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

const activePeople = prepared((db) =>
  db
    .select({ id: people.id, role: people.role })
    .from(people)
    .where(and(eq(people.partnerId, sql.placeholder("partnerId")), people.active)),
);

/** Tells people of something, if the transaction commits. */
export async function notify(
  { now }: Installation,
  tx: Database,
  { partnerId, kind, personId, by, orderId, details = {} }: Notice,
): Promise<void> {
  const recipients = (await activePeople(tx, { partnerId }))
    .filter(({ id, role }) => (personId ? id === personId : officeRoles.includes(role)))
    .filter(({ id }) => by?.kind !== "person" || id !== by.id);
  if (recipients.length === 0) return;
  await insertRows(
    tx,
    notifications,
    recipients.map(({ id }) => ({ personId: id, kind, orderId, details, at: now() })),
  );
  await announce(tx, { partnerId, topic: "notifications" });
}
