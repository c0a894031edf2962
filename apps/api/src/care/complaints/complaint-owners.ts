import type { Colleague } from "@hamper/domain/complaints/complaint";
import { fullName } from "@hamper/domain/customers/full-name";
import { officeRoles } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, inArray } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { isAtWork, people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notify } from "../notifications/notify.ts";
import { lockComplaint } from "./lock-complaint.ts";
import { complaints } from "./tables.ts";

/** Who can be handed a complaint: the active people who can open it. */
export async function possibleOwners(db: Database, partnerId: string): Promise<Colleague[]> {
  const rows = await db
    .select({ id: people.id, firstName: people.firstName, lastName: people.lastName })
    .from(people)
    .where(and(eq(people.partnerId, partnerId), isAtWork, inArray(people.role, officeRoles)))
    .orderBy(people.firstName, people.lastName);
  return rows.map((person) => ({ id: person.id, name: fullName(person) }));
}

export function handComplaintTo(
  installation: Installation,
  { partner: { id: partnerId }, actor }: Caller,
  id: string,
  ownerId: string | null,
): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const { orderId, ownerId: formerOwnerId } = await lockComplaint(tx, partnerId, id);
    if (ownerId && !(await possibleOwners(tx, partnerId)).some((person) => person.id === ownerId)) {
      throw new Refusal("invalid", m.complaint_owner_invalid(), "ownerId");
    }
    await tx.update(complaints).set({ ownerId }).where(eq(complaints.id, id));
    if (ownerId && ownerId !== formerOwnerId)
      await notify(installation, tx, {
        partnerId,
        personId: ownerId,
        kind: "complaint_handed",
        by: actor,
        orderId,
      });
    await announce(tx, { partnerId, topic: "complaints", orderId });
  });
}
