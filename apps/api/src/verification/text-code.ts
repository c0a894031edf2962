import { type CodeChannel, codeLifeMinutes } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import type { TwilioAccount } from "../providers/environment.ts";
import type { SendFailure } from "../providers/send-failure.ts";
import { sendText } from "../providers/twilio.ts";
import type { CodeKey } from "./stored-code.ts";

/** When WhatsApp fails, the code goes by SMS: trouble with one channel is no reason to skip verification. */
export async function textCode(
  twilio: TwilioAccount,
  { phone, purpose }: CodeKey,
  channel: CodeChannel,
  code: string,
): Promise<{ sentBy: CodeChannel } | SendFailure> {
  const envelope = { to: phone, validForSeconds: codeLifeMinutes * 60 };
  if (channel === "whatsapp") {
    const content = { template: "code", locale: getLocale() } as const;
    const failure = await sendText(twilio, { ...envelope, ...content, channel, variables: [code] });
    if (!failure) return { sentBy: channel };
    if (failure.problem === "fraud_block") return failure;
  }
  const wording = purpose === "log_in" ? m.msg_log_in_code : m.code_message;
  const body = wording({ code, minutes: codeLifeMinutes });
  return (await sendText(twilio, { ...envelope, channel: "sms", body })) ?? { sentBy: "sms" };
}
