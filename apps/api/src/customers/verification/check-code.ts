import { createHmac } from "node:crypto";
import { guessesPerCode, type VerifiedPhone } from "@hamper/domain/customers/verification";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, isNull, lt, sql } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit, takeBackCount } from "../../platform/rate-limits/count-against-limit.ts";
import { type CodeKey, hashCode, liveCodeFor, type StoredCode } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { issueVerificationToken, isUnspent } from "./tokens.ts";

/** A resend brings five new guesses, but never resets this. */
const failuresPerNumber = { name: "wrong codes by number", uses: 10, minutes: 24 * 60 };

/** Swaps the right code for a token that is good for one booking. */
export async function checkCode(
  installation: Installation,
  key: CodeKey,
  code: string,
): Promise<VerifiedPhone> {
  const { db, secret, now } = installation;
  const { phone } = key;
  const live = liveCodeFor(key, now());
  const [counted] = await db
    .update(codes)
    .set({ guesses: sql`${codes.guesses} + 1` })
    .where(and(live, lt(codes.guesses, guessesPerCode)))
    .returning();
  if (!counted) throw new Refusal("code_expired", m.code_expired(), "code");

  await countAgainstLimit(installation, failuresPerNumber, phone);
  const [matched] = await db
    .update(codes)
    .set({ guesses: sql`${codes.guesses} - 1` })
    .where(and(live, eq(codes.codeHash, hashCode(secret, phone, code))))
    .returning();
  if (!matched) throw new Refusal("code_wrong", m.code_wrong(), "code");
  await takeBackCount(installation, failuresPerNumber, phone);
  return { verificationToken: await tokenFor(installation, matched) };
}

/** A code has one token, however often it is checked, and none once that has booked. */
function tokenFor(
  installation: Installation,
  { id, partnerId, phone, askedAt }: StoredCode,
): Promise<string> {
  const { db, config, secret, now } = installation;
  const token = createHmac("sha256", secret).update(`token for code ${id}`).digest("base64url");
  return db.transaction(async (tx) => {
    const [first] = await tx
      .update(codes)
      .set({ usedAt: now(), outcome: "delivered" })
      .where(and(eq(codes.id, id), isNull(codes.usedAt)))
      .returning();
    const grant = { partnerId, phone, verified: config.twilio !== null, askedAt };
    if (first) return issueVerificationToken({ db: tx, now }, grant, token);
    if (await isUnspent(tx, token)) return token;
    throw new Refusal("code_expired", m.code_expired(), "code");
  });
}
