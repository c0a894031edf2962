import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import { checkRank, type Member, mayManage, primaryContactAfter } from "@hamper/domain/people/team";
import { type User, UserChanges } from "@hamper/domain/people/user";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { isDuplicate } from "../../platform/database/failures.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import type { Caller } from "../access/caller.ts";
import { endLinksFor, endLinksForAndBy } from "../accounts/access-links.ts";
import { endSignInsOf } from "../accounts/sign-ins.ts";
import { makePrimaryContact } from "../people/primary-contact.ts";
import { type Person, people } from "../people/tables.ts";
import { changeTeam, currentRole } from "../people/team.ts";
import { findUsers, listUsers, userIn } from "./find-users.ts";

export function changeUser(
  installation: Installation,
  caller: Caller,
  id: string,
  request: WithWas<UserChanges>,
): Promise<User> {
  const partnerId = caller.partner.id;
  return changeTeam(installation, caller, "users", async (tx) => {
    const users = await findUsers(tx, partnerId);
    const before = userIn(users, id);
    const ownRole = await currentRole(tx, caller);
    checkRank(ownRole, before.role);

    const lowerCased = { ...request, ...(request.email && { email: request.email.toLowerCase() }) };
    const changes = mergeChanges(UserChanges, before, lowerCased);
    const { primaryContact: _, ...details } = changes;
    const after = { ...before, ...details, email: changes.email ?? before.email };
    checkRank(ownRole, after.role);
    const primaryContactId = primaryContactAfter(users.map(toMember), toMember(before), changes);

    await endOutdatedAccess(tx, before, after);
    await tx
      .update(people)
      .set({ ...details, email: after.email })
      .where(eq(people.id, id))
      .catch((error) => {
        throw isDuplicate(error) ? new Refusal("conflict", m.email_taken(), "email") : error;
      });
    await makePrimaryContact(tx, partnerId, primaryContactId);
    await announce(tx, { partnerId, topic: "account" });
    return userIn(await listUsers(tx, partnerId, installation.now()), id);
  });
}

/** Whoever makes a link can use it, so none outlives the ranks that allowed it, or the email that it went to. */
async function endOutdatedAccess(tx: Database, before: Person, after: Person): Promise<void> {
  const demoted = !mayManage(after.role, before.role);
  if (demoted || !after.active) await endLinksForAndBy(tx, before.id);
  else if (after.role !== before.role || after.email !== before.email) await endLinksFor(tx, before.id);
  if (after.active !== before.active) await endSignInsOf(tx, before.id);
}

function toMember(person: Person): Member {
  return { ...person, joined: person.passwordHash !== null };
}
