import { codeLifeMinutes } from "@hamper/domain/customers/verification";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import { reportUrl } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { SendFailure } from "../../platform/providers/send-failure.ts";
import { sendText } from "../../platform/providers/twilio.ts";
import { awaitingReport, type StoredCode } from "./stored-code.ts";
import { codes } from "./tables.ts";

/** Texts a code by its row's channel, and tells System status how that went. */
export async function textCode(
  installation: Installation,
  stored: StoredCode,
  code: string,
): Promise<SendFailure | null> {
  const { db, config } = installation;
  if (!config.twilio) return { problem: "unavailable", code: null };
  const { sendId, phone, purpose, channel, locale } = stored;
  const wording = purpose === "log_in" ? m.msg_log_in_code : m.code_message;
  const failure = await sendText(config.twilio, {
    to: phone,
    validForSeconds: codeLifeMinutes * 60,
    statusCallback: reportUrl(
      config,
      urlOf("POST /api/verification/sends/:id/status", { params: { id: sendId } }),
    ),
    ...(channel === "whatsapp"
      ? { channel, template: "code", locale, variables: [code] }
      : { channel, body: wording({ code, minutes: codeLifeMinutes }, { locale }) }),
  });
  // A report that came ahead of this answer has said more than it does.
  if (failure || (await db.$count(codes, awaitingReport(sendId))) > 0)
    await reportSend(installation, stored, failure);
  return failure;
}
