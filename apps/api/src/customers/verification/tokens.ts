import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { Refusal } from "@hamper/domain/refusal";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, gt } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { verificationMode } from "../../identity/partners/verification-mode.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint, newToken } from "../../platform/secrets/tokens.ts";
import { verificationTokens as tokens } from "./tables.ts";

const tokenLifeMs = 30 * minuteMs;

export async function issueVerificationToken(
  { db, now }: Pick<Installation, "db" | "now">,
  grant: { partnerId: string; phone: string; verified: boolean; askedAt: Date },
  token: string = newToken(),
): Promise<string> {
  const expiresAt = new Date(now().getTime() + tokenLifeMs);
  await db.insert(tokens).values({ ...grant, tokenHash: fingerprint(token), expiresAt });
  return token;
}

export async function isUnspent(db: Database, token: string): Promise<boolean> {
  return (await db.$count(tokens, eq(tokens.tokenHash, fingerprint(token)))) > 0;
}

/** What a customer's booking may rely on. The token is used up only if the booking commits. */
export async function redeemVerification(
  { config, now }: Installation,
  tx: Database,
  partner: Partner,
  { verificationToken, customerDetails }: BookingRequest,
): Promise<{ verified: boolean; chosenAt: Date }> {
  const isValid = and(
    eq(tokens.tokenHash, fingerprint(verificationToken ?? "")),
    eq(tokens.partnerId, partner.id),
    eq(tokens.phone, customerDetails.phoneNumber),
    gt(tokens.expiresAt, now()),
  );
  const [token] = verificationToken ? await tx.delete(tokens).where(isValid).returning() : [];
  if (token) return { verified: token.verified, chosenAt: token.askedAt };
  if (verificationMode(config, partner.settings) !== "real") return { verified: false, chosenAt: now() };
  throw new Refusal("verification_required", m.verification_required(), "verificationToken");
}
