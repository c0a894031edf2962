import type { IssuedLink } from "@hamper/domain/people/access-link";
import { checkRank } from "@hamper/domain/people/team";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Caller, personOf } from "../access/caller.ts";
import { endLinksFor } from "../accounts/access-links.ts";
import { issuePersonalLink } from "../accounts/personal-links.ts";
import { findTechnician } from "../people/find-technicians.ts";
import type { Person } from "../people/tables.ts";
import { changeTeam, currentRole } from "../people/team.ts";
import { findUsers, userIn } from "./find-users.ts";

/** A new invitation, or a password reset for a user who has joined. Their earlier links end. */
export function renewUserLink(installation: Installation, caller: Caller, id: string): Promise<IssuedLink> {
  return changeTeam(installation, caller, "users", async (tx) => {
    const user = userIn(await findUsers(tx, caller.partner.id), id);
    // Otherwise an unattended screen would be enough to take the account over.
    if (id === personOf(caller).id) throw new Refusal("forbidden", m.users_link_own());
    return replaceLinks(installation, tx, caller, user);
  });
}

export function renewTechnicianLink(
  installation: Installation,
  caller: Caller,
  id: string,
): Promise<IssuedLink> {
  return changeTeam(installation, caller, "technicians", async (tx) =>
    replaceLinks(installation, tx, caller, await findTechnician(tx, caller.partner.id, id)),
  );
}

async function replaceLinks(
  installation: Installation,
  tx: Database,
  caller: Caller,
  person: Person,
): Promise<IssuedLink> {
  checkRank(await currentRole(tx, caller), person.role);
  await endLinksFor(tx, person.id);
  return issuePersonalLink(installation, tx, person, personOf(caller).id);
}
