import type { SignInRequest } from "@hamper/domain/people/account";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import { type Person, people } from "../people/tables.ts";
import { refund, spend } from "../rate-limits/spend.ts";
import { passwordMatches } from "../secrets/passwords.ts";

const failuresPerEmail = { name: "sign-in failures by email", uses: 10, minutes: 15 };
const failuresPerAddress = { name: "sign-in failures by address", uses: 50, minutes: 15 };

/** The active person with this email and password. The refusal does not say which of the two was wrong. */
export async function checkPassword(
  installation: Installation,
  { email: typedEmail, password }: SignInRequest,
  ip: string,
): Promise<Person> {
  const email = typedEmail.toLowerCase();
  await spend(installation, failuresPerAddress, ip);
  await spend(installation, failuresPerEmail, email);

  const [person] = await installation.db
    .select()
    .from(people)
    .where(and(eq(people.email, email), eq(people.active, true)));
  const matches = await passwordMatches(password, person?.passwordHash);
  if (!person || !matches) throw new Refusal("unauthenticated", m.sign_in_wrong());

  await refund(installation, failuresPerAddress, ip);
  await refund(installation, failuresPerEmail, email);
  return person;
}
