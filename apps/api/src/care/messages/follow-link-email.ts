import { and, eq } from "drizzle-orm";
import { accessLinks } from "../../identity/accounts/tables.ts";
import { isJoinedUser, people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notify } from "../notifications/notify.ts";
import type { Message } from "./tables.ts";

/** Shows the Users page what became of an invitation or a reset. If it is given up, its maker and the owners are told. */
export async function followLinkEmail(
  installation: Installation,
  tx: Database,
  { kind, partnerId, personId, status, reason, providerCode: code }: Message,
): Promise<void> {
  // An outdated email's link has been replaced, and the new one has an email of its own.
  if ((kind !== "invitation" && kind !== "reset") || !personId || reason === "outdated") return;
  const emailProblem = reason && { reason, code, retrying: status === "retrying" };
  const links = await tx
    .update(accessLinks)
    .set({ emailProblem })
    .where(and(eq(accessLinks.personId, personId), eq(accessLinks.purpose, kind)))
    .returning();
  await announce(tx, { partnerId, topic: "users" });
  if (!emailProblem || emailProblem.retrying || links.length === 0) return;

  const staff = await tx
    .select()
    .from(people)
    .where(and(eq(people.partnerId, partnerId), isJoinedUser));
  for (const { id, role } of staff)
    if (role === "owner" || links.some(({ issuerId }) => issuerId === id))
      await notify(installation, tx, { partnerId, personId: id, kind: `${kind}_failed` });
}
