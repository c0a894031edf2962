import { m } from "@hamper/messages";
import * as v from "valibot";
import { Payload } from "./event.ts";

export const deliveryDays = 30;

const problems = ["internal_address", "unknown_host", "certificate", "timeout", "no_connection"] as const;
export type Problem = (typeof problems)[number];

const problemLabels: Record<Problem, () => string> = {
  internal_address: m.hooks_problem_internal,
  unknown_host: m.hooks_problem_unknown_host,
  certificate: m.hooks_problem_certificate,
  timeout: m.hooks_problem_timeout,
  no_connection: m.hooks_problem_no_connection,
};

/** `result` is the receiver's HTTP status, or why there was none. */
export const Attempt = v.object({ at: v.string(), result: v.union([v.number(), v.picklist(problems)]) });
export type Attempt = v.InferOutput<typeof Attempt>;

/** One event on its way to one receiver. Its id is the `webhook-id` header. */
export const Delivery = v.object({
  id: v.string(),
  payload: Payload,
  status: v.picklist(["pending", "delivered", "failed"]),
  /** Oldest first. */
  attempts: v.array(Attempt),
  nextAttemptAt: v.nullable(v.string()),
});
export type Delivery = v.InferOutput<typeof Delivery>;

export function wasReceived({ result }: Pick<Attempt, "result">): boolean {
  return typeof result === "number" && result >= 200 && result < 300;
}

export function describeAttempt({ result }: Attempt): string {
  return typeof result === "number" ? m.hooks_answered({ status: result }) : problemLabels[result]();
}
