import { randomInt } from "node:crypto";
import {
  type CodeAnswer,
  type CodeRequest,
  codeChannels,
  codeLength,
  codeLifeMinutes,
  resendWaitSeconds,
} from "@hamper/domain/customers/verification";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { lte } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import type { Partner } from "../partners/partner.ts";
import { sendThroughTwilio } from "../providers/twilio.ts";
import { RateLimited, spend } from "../rate-limits/spend.ts";
import { hashCode, liveCodeFor } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { issueVerificationToken } from "./tokens.ts";
import { verificationMode } from "./verification-mode.ts";

/** Sends a code inline, never through the queue: the customer is waiting for it. */
export async function sendCode(
  installation: Installation,
  partner: Partner,
  { phoneNumber: phone, channel: wanted = "sms" }: CodeRequest,
  ip: string,
): Promise<CodeAnswer> {
  const { db, config, secret } = installation;
  if (verificationMode(config, partner.settings) === "off") return { outcome: "skipped" };
  const now = installation.now();
  const channels = config.twilio ? ["sms" as const] : [...codeChannels];
  const channel = channels.find((offered) => offered === wanted) ?? "sms";

  const live = liveCodeFor(partner.id, phone, now);
  const [last] = await db.select().from(codes).where(live);
  const waitSeconds = last
    ? Math.ceil(resendWaitSeconds - (now.getTime() - last.sentAt.getTime()) / 1000)
    : 0;
  if (last && waitSeconds > 0) {
    return { outcome: "waiting", channel: last.channel, channels, resendInSeconds: waitSeconds };
  }
  await spendSendCaps(installation, phone, ip);

  const code = String(randomInt(10 ** codeLength)).padStart(codeLength, "0");
  const askedAt = last?.askedAt ?? now;
  const fresh = { codeHash: hashCode(secret, phone, code), channel, guesses: 0, askedAt, sentAt: now };
  const [claimed] = await db
    .insert(codes)
    .values({ partnerId: partner.id, phone, ...fresh })
    .onConflictDoUpdate({
      target: [codes.partnerId, codes.phone],
      set: fresh,
      // Of two requests at once, only one sends.
      setWhere: lte(codes.sentAt, new Date(now.getTime() - resendWaitSeconds * 1000)),
    })
    .returning();
  const answer = { channel, channels, resendInSeconds: resendWaitSeconds };
  if (!claimed) return { outcome: "waiting", ...answer };
  if (!config.twilio) return { outcome: "sent", ...answer, testCode: code };

  const result = await sendThroughTwilio(config.twilio, {
    To: phone,
    From: config.twilio.smsFrom,
    Body: m.code_message({ code, minutes: codeLifeMinutes }),
    ValidityPeriod: String(codeLifeMinutes * 60),
  });
  if (result === "sent") return { outcome: "sent", ...answer };
  await db.delete(codes).where(live);
  if (result === "bad_number") throw new Refusal("invalid", m.code_undeliverable(), "phoneNumber");
  if (result === "capped") throw new RateLimited(resendWaitSeconds);
  const grant = { partnerId: partner.id, phone, verified: false, askedAt };
  return { outcome: "skipped", verificationToken: await issueVerificationToken(installation, grant) };
}

/** Against SMS pumping, which runs through a range of numbers from many addresses. */
async function spendSendCaps(installation: Installation, phone: string, ip: string): Promise<void> {
  await spend(installation, { name: "codes by number", uses: 5, minutes: 60 }, phone);
  if (!installation.config.twilio) return;
  await spend(installation, { name: "codes by address", uses: 20, minutes: 60 }, ip);
  await spend(installation, { name: "codes by prefix", uses: 20, minutes: 60 }, phone.slice(0, -4));
  await spend(installation, { name: "codes by day", uses: 2000, minutes: 24 * 60 }, "installation");
}
