import { randomInt } from "node:crypto";
import {
  type CodeChannel,
  codeLength,
  logInCodeLength,
  resendWaitSeconds,
  type SentCode,
} from "@hamper/domain/customers/verification";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, lte } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import { RateLimited, spend } from "../rate-limits/spend.ts";
import { type CodeKey, hashCode, liveCodeFor } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { textCode } from "./text-code.ts";
import { offeredCodeChannels } from "./verification-mode.ts";

/** The fault is ours or Twilio's, and not the customer's. */
type Outage = { outcome: "outage"; askedAt: Date };

/** Sends a code inline, never through the queue: the customer is waiting for it. */
export async function sendCode(
  installation: Installation,
  key: CodeKey,
  wanted: CodeChannel | undefined,
  ip: string,
): Promise<SentCode | Outage> {
  const { db, config, secret } = installation;
  const now = installation.now();
  const channels = offeredCodeChannels(config);
  const channel = channels.find((offered) => offered === wanted) ?? "sms";

  const live = liveCodeFor(key, now);
  const [last] = await db.select().from(codes).where(live);
  const waitSeconds = last
    ? Math.ceil(resendWaitSeconds - (now.getTime() - last.sentAt.getTime()) / 1000)
    : 0;
  if (last && waitSeconds > 0) {
    return { outcome: "waiting", channel: last.channel, channels, resendInSeconds: waitSeconds };
  }
  await spendSendCaps(installation, key.phone, ip);

  const length = key.purpose === "log_in" ? logInCodeLength : codeLength;
  const code = String(randomInt(10 ** length)).padStart(length, "0");
  const askedAt = last?.askedAt ?? now;
  const fresh = { codeHash: hashCode(secret, key.phone, code), channel, guesses: 0, askedAt, sentAt: now };
  const [claimed] = await db
    .insert(codes)
    .values({ ...key, ...fresh })
    .onConflictDoUpdate({
      target: [codes.partnerId, codes.phone, codes.purpose],
      set: fresh,
      // Of two requests at once, only one sends.
      setWhere: lte(codes.sentAt, new Date(now.getTime() - resendWaitSeconds * 1000)),
    })
    .returning();
  const answer = { channel, channels, resendInSeconds: resendWaitSeconds };
  if (!claimed) return { outcome: "waiting", ...answer };
  if (!config.twilio) return { outcome: "sent", ...answer, testCode: code };

  const ours = and(live, eq(codes.codeHash, fresh.codeHash));
  const result = await textCode(config.twilio, key, channel, code);
  if ("sentBy" in result) {
    if (result.sentBy !== channel) await db.update(codes).set({ channel: result.sentBy }).where(ours);
    return { outcome: "sent", ...answer, channel: result.sentBy };
  }

  // A resend that fails leaves the earlier code working.
  await (last ? db.update(codes).set(last).where(ours) : db.delete(codes).where(ours));
  switch (result.problem) {
    case "bad_recipient":
    case "recipient_away":
      throw new Refusal("invalid", m.code_undeliverable(), "phoneNumber");
    case "throttled":
      throw new RateLimited(resendWaitSeconds);
    case "fraud_block":
      throw new RateLimited(30 * 60);
    default:
      return { outcome: "outage", askedAt };
  }
}

/**
 * Against SMS pumping, which runs through a range of numbers from many addresses. The address comes first,
 * so that one that is over its own cap cannot use up anybody else's.
 */
async function spendSendCaps(installation: Installation, phone: string, ip: string): Promise<void> {
  const byNumber = { name: "codes by number", uses: 5, minutes: 60 };
  if (!installation.config.twilio) return spend(installation, byNumber, phone);
  await spend(installation, { name: "codes by address", uses: 20, minutes: 60 }, ip);
  await spend(installation, byNumber, phone);
  await spend(installation, { name: "codes by prefix", uses: 20, minutes: 60 }, phone.slice(0, -4));
  await spend(installation, codesPerDay, "installation");
}

const codesPerDay = { name: "codes by day", uses: 2000, minutes: 24 * 60 };
