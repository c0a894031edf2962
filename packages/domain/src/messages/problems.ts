import { m } from "@hamper/messages";

/** What is wrong with one number or mailbox. The service itself is working. */
const recipientProblems = ["bad_recipient", "recipient_away", "fraud_block"] as const;

const serviceProblems = [
  "throttled",
  "unavailable",
  "credentials",
  "refused",
  "no_answer",
  "sender_refused",
  "route_closed",
  "account_closed",
  "template_refused",
  "filtered",
  "relay_refused",
  "sign_in_required",
  "tls",
] as const;
export type ServiceProblem = (typeof serviceProblems)[number];

/** Why a provider did not take a message, or did not deliver it. */
export const problems = [...recipientProblems, ...serviceProblems] as const;
export type Problem = (typeof problems)[number];

export const problemLabels: Record<Problem, () => string> = {
  bad_recipient: m.msg_problem_bad_recipient,
  recipient_away: m.msg_problem_recipient_away,
  fraud_block: m.msg_problem_fraud_block,
  throttled: m.msg_problem_throttled,
  unavailable: m.msg_problem_unavailable,
  credentials: m.msg_problem_credentials,
  refused: m.msg_problem_refused,
  no_answer: m.msg_problem_no_answer,
  sender_refused: m.msg_problem_sender_refused,
  route_closed: m.msg_problem_route_closed,
  account_closed: m.msg_problem_account_closed,
  template_refused: m.msg_problem_template_refused,
  filtered: m.msg_problem_filtered,
  relay_refused: m.msg_problem_relay_refused,
  sign_in_required: m.msg_problem_sign_in_required,
  tls: m.msg_problem_tls,
};

export function isServiceProblem(problem: Problem): problem is ServiceProblem {
  return serviceProblems.some((known) => known === problem);
}

/** These pass with time, and leave no doubt that the message did not arrive. */
export function isWorthRetrying(problem: Problem): boolean {
  return problem === "recipient_away" || problem === "throttled" || problem === "unavailable";
}

/** An outage lets a booking through with no code. Throttling does not, because a flood of requests can cause it. */
export function isOutage(problem: Problem): boolean {
  return isServiceProblem(problem) && problem !== "throttled";
}
