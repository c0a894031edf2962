import { messageAfter } from "@hamper/domain/messages/occasions";
import { and, eq, ne } from "drizzle-orm";
import { isJoinedUser, people } from "../../identity/people/tables.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { messageCustomer, queueMessages } from "./queue-messages.ts";
import { optInOfChange } from "./record-opt-in.ts";

export async function messageOfChange(
  installation: Installation,
  tx: Database,
  change: RecordedChange,
): Promise<void> {
  await optInOfChange(tx, change);
  const kind = messageAfter(change);
  const eventId = change.before && change.eventId;
  if (kind) await messageCustomer(installation, tx, change.caller.partner, change.after, { kind, eventId });
  if (change.event === "book" && installation.config.smtp) await emailColleagues(installation, tx, change);
}

/** Only those who have joined: until then, nobody has shown that the address is theirs. */
async function emailColleagues(
  installation: Installation,
  tx: Database,
  { caller: { actor }, after: { id: orderId, partnerId } }: RecordedChange,
): Promise<void> {
  const colleagues = await tx
    .select({ personId: people.id })
    .from(people)
    .where(
      and(
        eq(people.partnerId, partnerId),
        isJoinedUser,
        people.emailNotifications,
        actor.kind === "person" ? ne(people.id, actor.id) : undefined,
      ),
    );
  const email = { partnerId, orderId, kind: "new_booking", channel: "email", status: "queued" } as const;
  await queueMessages(
    installation,
    tx,
    colleagues.map((colleague) => ({ ...email, ...colleague })),
  );
}
