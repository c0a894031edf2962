import type { Locale } from "@hamper/messages/runtime";
import type { TwilioAccount } from "./environment.ts";
import type { SendFailure } from "./send-failure.ts";
import { twilioFailure } from "./twilio-failure.ts";

/** WhatsApp takes only approved templates, so it is given their variables in place of a body. */
export type Text = { to: string; validForSeconds?: number; statusCallback?: string } & (
  | { channel: "sms"; body: string }
  | { channel: "whatsapp"; template: "code" | "order"; locale: Locale; variables: string[] }
);

const timeoutMs = 8000;

/** Resolves to null once Twilio has queued the text, which is not yet delivery. */
export async function sendText(account: TwilioAccount, text: Text): Promise<SendFailure | null> {
  const { apiUrl, accountSid, authToken } = account;
  const body = formOf(account, text);
  try {
    const response = await fetch(`${apiUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`, {
      method: "POST",
      headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
      body,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await response.text();
    if (response.ok) return null;
    if (response.status === 429) return { problem: "throttled", code: "429" };
    if (response.status >= 500) return { problem: "no_answer", code: String(response.status) };
    return twilioFailure(String(JSON.parse(answer).code));
  } catch (error) {
    return { problem: neverConnected(error as Error) ? "unavailable" : "no_answer", code: null };
  }
}

function formOf({ smsFrom, whatsapp }: TwilioAccount, text: Text): URLSearchParams {
  const options = {
    ...(text.validForSeconds && { ValidityPeriod: String(text.validForSeconds) }),
    ...(text.statusCallback && { StatusCallback: text.statusCallback }),
  };
  if (text.channel === "sms")
    return new URLSearchParams({ To: text.to, From: smsFrom, Body: text.body, ...options });
  if (!whatsapp) throw new Error("WhatsApp is not connected");
  return new URLSearchParams({
    To: `whatsapp:${text.to}`,
    From: `whatsapp:${whatsapp.from}`,
    ContentSid: whatsapp.templates[text.template][text.locale],
    ContentVariables: JSON.stringify(Object.fromEntries(text.variables.map((value, at) => [at + 1, value]))),
    ...options,
  });
}

/** Only then is it certain that Twilio has not got the text. */
function neverConnected({ cause }: Error): boolean {
  const { code = "" } = (cause ?? {}) as { code?: string };
  return /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/.test(code);
}
