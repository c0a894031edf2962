import { resendWaitSeconds } from "@hamper/domain/customers/verification";
import type { Problem } from "@hamper/domain/messages/problems";
import { Refusal } from "@hamper/domain/refusal";
import { describeWait } from "@hamper/domain/time/describe-wait";
import { m } from "@hamper/messages";
import { RateLimited } from "../../platform/rate-limits/count-against-limit.ts";

const fraudBlockSeconds = 30 * 60;

/** What a customer is told of a problem that is no outage. */
export function refusalAfter(problem: Problem): Refusal {
  if (problem === "throttled") return tooBusy(resendWaitSeconds);
  if (problem === "fraud_block") return askToWait(fraudBlockSeconds, m.msg_code_paused);
  const words = problem === "recipient_away" ? m.msg_code_phone_away() : m.code_undeliverable();
  return new Refusal("invalid", words, "phoneNumber");
}

export function tooBusy(seconds: number): Refusal {
  return seconds > 3600
    ? askToWait(seconds, () => m.msg_code_none_today())
    : askToWait(seconds, m.msg_code_busy);
}

function askToWait(seconds: number, words: (facts: { wait: string }) => string): Refusal {
  return Object.assign(new RateLimited(seconds), { message: words({ wait: describeWait(seconds) }) });
}
