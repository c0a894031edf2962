import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { type Role, roles } from "./roles.ts";

/** Where a user stands in the team. One who has not `joined` has yet to accept their invitation. */
export type Member = { id: string; role: Role; active: boolean; joined: boolean; primaryContact: boolean };

type Changes = Partial<Pick<Member, "role" | "active" | "primaryContact">>;

/** Nobody invites, edits or resets a role above their own. */
export function mayManage(own: Role, other: Role): boolean {
  return roles.indexOf(own) <= roles.indexOf(other);
}

export function checkRank(own: Role, other: Role): void {
  if (!mayManage(own, other)) throw new Refusal("forbidden", m.users_above_own_role());
}

/**
 * Refuses a change that would leave no owner who can sign in, and says who is the primary contact after it.
 * `team` is oldest first: when the primary contact is deactivated, the longest-standing owner takes over.
 */
export function primaryContactAfter(team: Member[], member: Member, changes: Changes): string {
  const { role = member.role, active = member.active, primaryContact } = changes;
  const after = team.map((each) => (each.id === member.id ? { ...each, role, active } : each));

  const owner = after.find((each) => each.role === "owner" && each.active && each.joined);
  if (!owner) throw new Refusal("conflict", m.users_last_owner(), active ? "role" : undefined);

  if (primaryContact && !active) throw new Refusal("conflict", m.users_primary_inactive());
  if (primaryContact) return member.id;
  if (primaryContact === false && member.primaryContact && active) {
    throw new Refusal("conflict", m.users_primary_needed());
  }
  return (after.find((each) => each.primaryContact && each.active) ?? owner).id;
}
