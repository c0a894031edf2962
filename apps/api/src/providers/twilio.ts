import type { TwilioAccount } from "./environment.ts";

/** "bad_number": the fault lies with the recipient. "capped": we are sending too much. */
export type TwilioResult = "sent" | "bad_number" | "capped" | "outage";

const badNumberCodes = [21211, 21408, 21610, 21612, 21614, 30005];
const fraudBlockCode = 30450;

export async function sendThroughTwilio(
  { apiUrl, accountSid, authToken }: TwilioAccount,
  fields: Record<string, string>,
): Promise<TwilioResult> {
  try {
    const response = await fetch(`${apiUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`, {
      method: "POST",
      headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(8000),
    });
    if (response.ok) return "sent";
    const { code } = (await response.json()) as { code: number };
    if (response.status === 429 || code === fraudBlockCode) return "capped";
    return badNumberCodes.includes(code) ? "bad_number" : "outage";
  } catch {
    return "outage";
  }
}
