import { and } from "drizzle-orm";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import type { Report } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { claimForSms, fallsBack } from "./fall-back-to-sms.ts";
import { awaitingReport, isLive, newCode, type StoredCode } from "./stored-code.ts";
import { codes } from "./tables.ts";
import { textCode } from "./text-code.ts";

/** The first report of delivery or failure settles a send. One about a code that was used or replaced changes nothing. */
export async function recordCodeReport(
  installation: Installation,
  sendId: string,
  report: Report,
): Promise<void> {
  if (report === "sent") return;
  const { db, now } = installation;
  const [stored] = await db
    .select()
    .from(codes)
    .where(and(awaitingReport(sendId), isLive(now())));
  if (!stored) return;

  const failure = report === "delivered" ? null : report;
  await reportSend(installation, stored, failure);
  if (failure && fallsBack(stored, failure.problem)) return sendAnotherBySms(installation, stored);
  await db
    .update(codes)
    .set({ outcome: failure?.problem ?? "delivered" })
    .where(awaitingReport(sendId));
}

/** Only the first code's hash was kept, so the SMS carries a new one. It brings no new guesses. */
async function sendAnotherBySms(installation: Installation, failed: StoredCode): Promise<void> {
  const { db, secret, now } = installation;
  const { code, codeHash } = newCode(secret, failed);
  const claimed = await claimForSms(db, failed, { codeHash, sentAt: now() });
  const failure = claimed && (await textCode(installation, claimed, code));
  if (failure) await db.update(codes).set({ outcome: failure.problem }).where(awaitingReport(claimed.sendId));
}
