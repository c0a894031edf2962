import type { PasswordChange } from "@hamper/domain/people/sign-in";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit, takeBackCount } from "../../platform/rate-limits/count-against-limit.ts";
import { hashPassword, passwordMatches } from "../../platform/secrets/passwords.ts";
import { type Person, people } from "../people/tables.ts";
import { endLinksFor } from "./access-links.ts";
import { failedChanges, forgetWrongPasswords } from "./check-password.ts";
import { endSignInsOf } from "./sign-ins.ts";

/** Ends every sign-in and reset link of the person. */
export async function changePassword(
  installation: Installation,
  personId: string,
  { currentPassword, newPassword }: PasswordChange,
): Promise<Person> {
  const { db } = installation;
  await countAgainstLimit(installation, failedChanges, personId);
  const person = await db.select().from(people).where(eq(people.id, personId)).then(onlyRow);
  if (!(await passwordMatches(currentPassword, person.passwordHash))) {
    throw new Refusal("invalid", m.profile_password_wrong(), "currentPassword");
  }
  await takeBackCount(installation, failedChanges, personId);

  const passwordHash = await hashPassword(newPassword);
  await db.transaction(async (tx) => {
    await endLinksFor(tx, personId);
    await endSignInsOf(tx, personId);
    await forgetWrongPasswords(tx, person);
    await tx.update(people).set({ passwordHash }).where(eq(people.id, personId));
  });
  return person;
}
