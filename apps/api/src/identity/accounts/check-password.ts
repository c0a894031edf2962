import type { SignInRequest } from "@hamper/domain/people/sign-in";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import {
  countAgainstLimit,
  forgetCount,
  takeBackCount,
} from "../../platform/rate-limits/count-against-limit.ts";
import { passwordMatches } from "../../platform/secrets/passwords.ts";
import { type Person, people } from "../people/tables.ts";

const failuresPerEmail = { name: "sign-in failures by email", uses: 10, minutes: 15 };
const failuresPerAddress = { name: "sign-in failures by address", uses: 50, minutes: 15 };
export const failedChanges = { name: "password change failures", uses: 10, minutes: 15 };

/** `knownPeople` are those who have signed in with this browser before. */
type Browser = { ip: string; knownPeople: string[] };

/**
 * The active person with this email and password. The refusal does not say which of the two was wrong.
 * Known browsers are counted apart, so that a stranger's guesses never shut them out.
 */
export async function checkPassword(
  installation: Installation,
  { email: typedEmail, password }: SignInRequest,
  { ip, knownPeople }: Browser,
): Promise<Person> {
  const email = typedEmail.toLowerCase();
  const [person] = await installation.db
    .select()
    .from(people)
    .where(and(eq(people.email, email), eq(people.active, true)));
  const ownId = knownPeople.find((id) => id === person?.id);
  const source = ownId ?? knownPeople[0] ?? ip;
  const account = ownId ? knownTo(ownId) : email;
  await countAgainstLimit(installation, failuresPerAddress, source);
  await countAgainstLimit(installation, failuresPerEmail, account);

  const matches = await passwordMatches(password, person?.passwordHash);
  if (!person || !matches) throw new Refusal("unauthenticated", m.sign_in_wrong());

  await takeBackCount(installation, failuresPerAddress, source);
  await takeBackCount(installation, failuresPerEmail, account);
  return person;
}

/** Guesses at an old password do not count against a new one. A stranger's address keeps its own count. */
export async function forgetWrongPasswords(tx: Database, { id, email }: Person): Promise<void> {
  if (email) await forgetCount(tx, failuresPerEmail, email);
  await forgetCount(tx, failuresPerEmail, knownTo(id));
  await forgetCount(tx, failuresPerAddress, id);
  await forgetCount(tx, failedChanges, id);
}

/** Typed emails are in lower case, so none can pass for this. */
function knownTo(personId: string): string {
  return `Known to ${personId}`;
}
