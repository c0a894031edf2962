import { m } from "@hamper/messages";

/** Why a provider did not take a message, or did not deliver it. */
export const problems = [
  "bad_recipient",
  "recipient_away",
  "throttled",
  "fraud_block",
  "unavailable",
  "credentials",
  "refused",
  "no_answer",
] as const;
export type Problem = (typeof problems)[number];

export const problemLabels: Record<Problem, () => string> = {
  bad_recipient: m.msg_problem_bad_recipient,
  recipient_away: m.msg_problem_recipient_away,
  throttled: m.msg_problem_throttled,
  fraud_block: m.msg_problem_fraud_block,
  unavailable: m.msg_problem_unavailable,
  credentials: m.msg_problem_credentials,
  refused: m.msg_problem_refused,
  no_answer: m.msg_problem_no_answer,
};

/** These pass with time, and leave no doubt that the message did not arrive. */
export function isWorthRetrying(problem: Problem): boolean {
  return problem === "recipient_away" || problem === "throttled" || problem === "unavailable";
}
