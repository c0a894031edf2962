import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { baseLocale, getLocale } from "@hamper/messages/runtime";
import { and, eq } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { isJoinedUser, people } from "../people/tables.ts";
import { issuePersonalLink } from "./personal-links.ts";

const requestsPerEmail = { name: "reset requests by email", uses: 3, minutes: 60 };
const requestsPerAddress = { name: "reset requests by address", uses: 10, minutes: 60 };

/** Anyone can ask, so this ends no earlier link, and does not say whether the email has an account. */
export async function emailResetLink(
  installation: Installation,
  typedEmail: string,
  ip: string,
): Promise<void> {
  if (!installation.config.smtp) throw new Refusal("conflict", m.forgot_no_email());
  const email = typedEmail.toLowerCase();
  await countAgainstLimit(installation, requestsPerAddress, ip);
  await countAgainstLimit(installation, requestsPerEmail, email);

  await installation.db.transaction(async (tx) => {
    const [user] = await tx
      .select()
      .from(people)
      .where(and(eq(people.email, email), isJoinedUser));
    if (!user) return;
    // A browser that is new to them asks in English, whatever they read.
    const locale = getLocale() === baseLocale ? user.locale : getLocale();
    await issuePersonalLink(installation, tx, { ...user, locale });
  });
}
