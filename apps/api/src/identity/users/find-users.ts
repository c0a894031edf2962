import { describeReason } from "@hamper/domain/messages/message-status";
import type { User, UserRole, UserStatus } from "@hamper/domain/people/user";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, gt, ne } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { accessLinks, type EmailProblem } from "../accounts/tables.ts";
import { type Person, people } from "../people/tables.ts";

type Link = { emailProblem: EmailProblem | null };

/** A partner's office staff, oldest first. */
export function findUsers(db: Database, partnerId: string): Promise<Person[]> {
  return db
    .select()
    .from(people)
    .where(and(eq(people.partnerId, partnerId), ne(people.role, "technician")))
    .orderBy(people.createdAt, people.email);
}

export function userIn<Row extends { id: string }>(users: Row[], id: string): Row {
  const user = users.find((each) => each.id === id);
  if (!user) throw new Refusal("not_found", m.users_not_found());
  return user;
}

export async function listUsers(db: Database, partnerId: string, now: Date): Promise<User[]> {
  const links = await db
    .select({ personId: accessLinks.personId, emailProblem: accessLinks.emailProblem })
    .from(accessLinks)
    .where(and(eq(accessLinks.partnerId, partnerId), gt(accessLinks.expiresAt, now)))
    .orderBy(accessLinks.expiresAt);
  const newestLinks = new Map(links.map((link) => [link.personId, link]));

  return (await findUsers(db, partnerId)).map((person) => ({
    id: person.id,
    role: person.role as UserRole,
    firstName: person.firstName,
    lastName: person.lastName,
    email: person.email ?? "",
    phone: person.phone,
    status: statusOf(person, newestLinks.get(person.id)),
    emailProblem: describeProblem(newestLinks.get(person.id)),
    primaryContact: person.primaryContact,
    emailNotifications: person.emailNotifications,
  }));
}

function statusOf({ active, passwordHash }: Person, link?: Link): UserStatus {
  if (!active) return "inactive";
  if (passwordHash) return "active";
  if (!link) return "invitation_expired";
  return link.emailProblem && !link.emailProblem.retrying ? "invitation_failed" : "invited";
}

function describeProblem(link?: Link): User["emailProblem"] {
  if (!link?.emailProblem) return null;
  const { reason, code, retrying } = link.emailProblem;
  return { text: describeReason(reason, code), retrying };
}
