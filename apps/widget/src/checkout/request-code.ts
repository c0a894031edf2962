import type { CodeAnswer, CodeChannel } from "@hamper/domain/customers/verification";
import { api } from "../api.ts";

type Skipped = Extract<CodeAnswer, { outcome: "skipped" }>;

export type SentCode = Exclude<CodeAnswer, Skipped> & { phoneNumber: string; resendAt: number };

/** Asked again inside the wait, the server has only a hash of the code that still stands. */
const testCodes = new Map<string, string | undefined>();

/** Has a code sent to a phone. Only a booking's may be skipped. */
export async function requestCode(
  purpose: "verification" | "log-in",
  phoneNumber: string,
  channel?: CodeChannel,
): Promise<SentCode | Skipped> {
  const answer = await api(`POST /api/${purpose}/send`, { body: { phoneNumber, channel } });
  if (answer.outcome === "skipped") return answer;

  const key = `${purpose} ${phoneNumber}`;
  if (answer.outcome === "sent") testCodes.set(key, answer.testCode);
  return {
    ...answer,
    phoneNumber,
    testCode: testCodes.get(key),
    resendAt: Date.now() + answer.resendInSeconds * 1000,
  };
}
