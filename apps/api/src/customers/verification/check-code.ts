import { guessesPerCode, type VerifiedPhone } from "@hamper/domain/customers/verification";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, lt, sql } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit, takeBackCount } from "../../platform/rate-limits/count-against-limit.ts";
import { type CodeKey, hashCode, liveCodeFor } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { issueVerificationToken } from "./tokens.ts";

/** A resend brings five new guesses, but never resets this. */
const failuresPerNumber = { name: "wrong codes by number", uses: 10, minutes: 24 * 60 };

/** Swaps the right code for a token that is good for one booking. */
export async function checkCode(
  installation: Installation,
  key: CodeKey,
  code: string,
): Promise<VerifiedPhone> {
  const { db, config, secret, now } = installation;
  const { partnerId, phone } = key;
  const live = liveCodeFor(key, now());
  const [counted] = await db
    .update(codes)
    .set({ guesses: sql`${codes.guesses} + 1` })
    .where(and(live, lt(codes.guesses, guessesPerCode)))
    .returning();
  if (!counted) throw new Refusal("code_expired", m.code_expired(), "code");

  await countAgainstLimit(installation, failuresPerNumber, phone);
  const [matched] = await db
    .delete(codes)
    .where(and(live, eq(codes.codeHash, hashCode(secret, phone, code))))
    .returning();
  if (!matched) throw new Refusal("code_wrong", m.code_wrong(), "code");
  await takeBackCount(installation, failuresPerNumber, phone);

  const grant = { partnerId, phone, verified: config.twilio !== null, askedAt: matched.askedAt };
  return { verificationToken: await issueVerificationToken(installation, grant) };
}
