import { m } from "@hamper/messages";
import { isWorthRetrying, type Problem, problemLabels, problems } from "./problems.ts";

export const messageStatuses = [
  "queued",
  "retrying",
  "sending",
  "sent",
  "delivered",
  "unconfirmed",
  "failed",
  "withheld",
  "test",
] as const;
export type MessageStatus = (typeof messageStatuses)[number];

export const messageStatusLabels: Record<MessageStatus, () => string> = {
  queued: m.msg_status_queued,
  retrying: m.msg_status_retrying,
  sending: m.msg_status_sending,
  sent: m.msg_status_sent,
  delivered: m.msg_status_delivered,
  unconfirmed: m.msg_status_unconfirmed,
  failed: m.msg_status_failed,
  withheld: m.msg_status_withheld,
  test: m.msg_status_test,
};

/** A provider's problem, or why we kept a message back ourselves. */
export const reasons = [
  ...problems,
  "stopped",
  "left_to_channel",
  "outdated",
  "capped",
  "no_address",
  "not_connected",
  "no_opt_in",
  "no_public_url",
] as const;
export type Reason = (typeof reasons)[number];

const reasonLabels: Record<Reason, () => string> = {
  ...problemLabels,
  stopped: m.msg_withheld_stopped,
  left_to_channel: m.channel_tells_customers,
  outdated: m.msg_withheld_outdated,
  capped: m.msg_withheld_capped,
  no_address: m.msg_withheld_no_address,
  not_connected: m.msg_withheld_not_connected,
  no_opt_in: m.msg_withheld_no_opt_in,
  no_public_url: m.msg_withheld_no_public_url,
};

export function describeReason(reason: Reason, code: string | null): string {
  return code ? m.msg_reason_with_code({ reason: reasonLabels[reason](), code }) : reasonLabels[reason]();
}

const retryGapsSeconds = [30, 2 * 60, 10 * 60, 30 * 60, 2 * 3600, 6 * 3600];

/** What follows when a message's latest try has met a problem. */
export function statusAfter(
  { problem, retry = isWorthRetrying(problem) }: { problem: Problem; retry?: boolean },
  tries: number,
): { status: MessageStatus; retryInSeconds?: number } {
  if (problem === "no_answer") return { status: "unconfirmed" };
  const retryInSeconds = retryGapsSeconds[tries - 1];
  return retryInSeconds && retry ? { status: "retrying", retryInSeconds } : { status: "failed" };
}

export const undeliveredStatuses: MessageStatus[] = ["failed", "unconfirmed"];

/** A trial's message counts, so that it shows what a customer would be sent next. */
export function mayHaveArrived(status: MessageStatus): boolean {
  return ["sending", "sent", "delivered", "unconfirmed", "test"].includes(status);
}

export function isResendable({ status, reason }: { status: MessageStatus; reason: Reason | null }): boolean {
  return undeliveredStatuses.includes(status) || reason === "no_public_url";
}

/** Whether a WhatsApp message that ended so goes by SMS instead. An unconfirmed one may have arrived. */
export function isReplacedBySms(status: MessageStatus, reason: Reason): boolean {
  if (status === "failed") return reason !== "capped" && reason !== "fraud_block";
  return reason === "no_opt_in" || reason === "no_public_url";
}
