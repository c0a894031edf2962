import { randomUUID } from "node:crypto";
import { type CodeChannel, resendWaitSeconds, type SentCode } from "@hamper/domain/customers/verification";
import { isOutage, type Problem } from "@hamper/domain/messages/problems";
import { getLocale } from "@hamper/messages/runtime";
import { and, eq, isNotNull, isNull, lte, or } from "drizzle-orm";
import { offeredCodeChannels } from "../../identity/partners/verification-mode.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstCodeCaps } from "./code-caps.ts";
import { refusalAfter } from "./code-refusals.ts";
import { claimForSms, fallsBack } from "./fall-back-to-sms.ts";
import { type CodeKey, liveCodeFor, newCode, problemOf, type StoredCode } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { textCode } from "./text-code.ts";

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
  const answer = (outcome: SentCode["outcome"], sent?: StoredCode, wait = resendWaitSeconds): SentCode => ({
    ...{ outcome, channel: sent?.channel ?? channel, channels, resendInSeconds: wait },
    ...(config.twilio && !config.trial && { codeId: sent?.id }),
  });

  const live = liveCodeFor(key, now);
  const [last] = await db
    .select()
    .from(codes)
    .where(and(live, isNull(codes.usedAt)));
  if (last) {
    const waitSeconds = Math.ceil(resendWaitSeconds - (now.getTime() - last.sentAt.getTime()) / 1000);
    const problem = problemOf(last);
    if (problem && (waitSeconds > 0 || isOutage(problem))) return outageOrRefusal(problem, last);
    if (waitSeconds > 0) return answer("waiting", last, waitSeconds);
  }
  await countAgainstCodeCaps(installation, key, ip);

  const { code, codeHash } = newCode(secret, key);
  const fresh = {
    ...{ id: randomUUID(), sendId: randomUUID(), codeHash, channel, locale: getLocale(), outcome: null },
    ...{ guesses: 0, askedAt: last?.askedAt ?? now, sentAt: now, usedAt: null },
  };
  const [claimed] = await db
    .insert(codes)
    .values({ ...key, ...fresh })
    .onConflictDoUpdate({
      target: [codes.partnerId, codes.phone, codes.purpose],
      set: fresh,
      // Of two requests at once, only one sends.
      setWhere: or(
        lte(codes.sentAt, new Date(now.getTime() - resendWaitSeconds * 1000)),
        isNotNull(codes.usedAt),
      ),
    })
    .returning();
  if (!claimed) return answer("waiting");
  if (!config.twilio) return { ...answer("sent", claimed), testCode: code };

  const result = await textOrFallBack(installation, claimed, code);
  if (typeof result !== "string") return answer("sent", result);

  // A resend that fails leaves the earlier code working.
  const ours = and(live, eq(codes.id, claimed.id));
  await (last ? db.update(codes).set(last).where(ours) : db.delete(codes).where(ours));
  return outageOrRefusal(result, claimed);
}

async function textOrFallBack(
  installation: Installation,
  stored: StoredCode,
  code: string,
): Promise<StoredCode | Problem> {
  const failure = await textCode(installation, stored, code);
  if (!failure) return stored;
  if (!fallsBack(stored, failure.problem)) return failure.problem;
  const bySms = await claimForSms(installation.db, stored);
  // Without the claim, Twilio's report came first and has settled it.
  return bySms ? textOrFallBack(installation, bySms, code) : stored;
}

function outageOrRefusal(problem: Problem, { askedAt }: StoredCode): Outage {
  if (!isOutage(problem)) throw refusalAfter(problem);
  return { outcome: "outage", askedAt };
}
