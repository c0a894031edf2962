import * as v from "valibot";
import { ApiKey } from "./api-key.ts";

/** Of each key: its newest requests, and its newest failures too, which a busy key's successes would push out. */
export const requestsKept = { newest: 200, failures: 100, days: 7 };

/** One call made with a key. It holds no body, no query and nothing about a customer. */
export const KeyRequest = v.object({
  /** Its answer's `Request-Id`. */
  id: v.string(),
  at: v.string(),
  method: v.string(),
  path: v.string(),
  status: v.number(),
  code: v.nullable(v.string()),
  field: v.nullable(v.string()),
  /** Only where the key itself was refused. Any other error's words may quote what was sent. */
  error: v.nullable(v.string()),
  durationMs: v.number(),
});
export type KeyRequest = v.InferOutput<typeof KeyRequest>;

export const firstFailureStatus = 400;

export function hasFailed({ status }: Pick<KeyRequest, "status">): boolean {
  return status >= firstFailureStatus;
}

/** A revoked key with which something is still calling. */
export const RevokedKey = v.object({
  ...v.pick(ApiKey, ["id", "name", "prefix"]).entries,
  lastTriedAt: v.string(),
});
export type RevokedKey = v.InferOutput<typeof RevokedKey>;
