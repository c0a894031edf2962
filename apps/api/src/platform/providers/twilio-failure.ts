import { type Problem, problems } from "@hamper/domain/messages/problems";
import type { SendFailure } from "./send-failure.ts";

const codesByProblem: Partial<Record<Problem, number[]>> = {
  // No such number, not a mobile, opted out, blocked, or not on WhatsApp.
  bad_recipient: [
    21211, 21265, 21266, 21268, 21610, 21614, 21635, 30004, 30005, 30006, 63003, 63014, 63024, 63032,
  ],
  recipient_away: [30003],
  fraud_block: [30450, 30453],
  throttled: [20429, 21611, 30001, 63018],
  credentials: [20003, 20404],
  account_closed: [10001, 30002, 63020],
  // The account may not send to this country, or its sender has no route there.
  route_closed: [21408, 21612],
  sender_refused: [21212, 21267, 21606, 21657, 21659, 21660, 21661, 30024, 30040, 30041, 30042, 63007],
  template_refused: [21655, 21656, 63016, 63027, 63028],
  filtered: [30007],
};

/** A code that is not known counts against the service, so that the owner hears of it and no booking waits on it. */
export function twilioFailure(code: string | null): SendFailure {
  const problem = problems.find((known) => codesByProblem[known]?.includes(Number(code)));
  return { problem: problem ?? "refused", code };
}
