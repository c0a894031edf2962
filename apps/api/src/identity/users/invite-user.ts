import { checkRank } from "@hamper/domain/people/team";
import type { Invitation, InvitedUser } from "@hamper/domain/people/user";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Caller, personOf } from "../access/caller.ts";
import { issuePersonalLink } from "../accounts/personal-links.ts";
import { makePrimaryContact } from "../people/primary-contact.ts";
import { people } from "../people/tables.ts";
import { changeTeam, currentRole } from "../people/team.ts";
import { listUsers, userIn } from "./find-users.ts";

/** Adds a user with no password, and makes the link with which they choose one. */
export async function inviteUser(
  installation: Installation,
  caller: Caller,
  { primaryContact, email, ...details }: Invitation,
): Promise<InvitedUser> {
  const { db, now } = installation;
  const partnerId = caller.partner.id;

  const { person, link } = await changeTeam(installation, caller, "users", async (tx) => {
    checkRank(await currentRole(tx, caller), details.role);
    const [person] = await tx
      .insert(people)
      .values({ ...details, email: email.toLowerCase(), partnerId, createdAt: now() })
      .onConflictDoNothing()
      .returning();
    if (!person) throw new Refusal("conflict", m.email_taken(), "email");
    if (primaryContact) await makePrimaryContact(tx, partnerId, person.id);
    return { person, link: await issuePersonalLink(installation, tx, person, personOf(caller).id) };
  });

  const user = userIn(await listUsers(db, partnerId, now()), person.id);
  return { ...user, link };
}
