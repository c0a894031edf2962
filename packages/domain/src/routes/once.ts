import type { Route } from "./route.ts";

/** Signing in or out again does no harm, and must go by the password and the cookie as they now are. */
const signInsAndOuts = ["POST /api/sign-in", "POST /api/sign-out", "POST /api/demo/sign-in"] as const;

/** They change nothing, and are posted only to keep what they ask out of the address. */
const questions = ["POST /api/privacy/search", "POST /api/planner/proposals"] as const;

/** A position comes every few seconds, and only the latest counts. Nothing of it may be kept beside its own row. */
const positions = ["PUT /api/van/position", "DELETE /api/van/position"] as const;

/** A count is sent once and never retried, and remembering its answer would cost more than it does. */
const counts = ["POST /api/funnel/progress", "POST /api/funnel/unserved-areas"] as const;

/** A write that is safe to repeat as it is. What is read stays read, and taps and their photos are known by the tap's id. */
export type NeedsNoKey =
  | (typeof signInsAndOuts)[number]
  | (typeof questions)[number]
  | (typeof positions)[number]
  | (typeof counts)[number]
  | "POST /api/notifications/read"
  | "POST /api/orders/:id/chat/read"
  | "POST /api/claims"
  | `${string} /api/taps${string}`;

/**
 * Whether the server remembers this route's answer under an `Idempotency-Key`. One that declares that header saves the
 * key in the same transaction as its work instead.
 */
export function isAnsweredOnce(name: string, { access, headers }: Route): boolean {
  if (!/^(POST|PUT|PATCH|DELETE) /.test(name) || access === "signed") return false;
  if (
    name.includes(" /api/taps") ||
    name === "POST /api/claims" ||
    [...signInsAndOuts, ...questions, ...positions, ...counts].some((known) => known === name)
  )
    return false;
  return !hasField(headers, "idempotency-key");
}

/** Such a route saves its `key` with its work, so running it again does no harm. */
export function hasKeyInBody({ body }: Route): boolean {
  return hasField(body, "key");
}

function hasField(schema: object | undefined, name: string): boolean {
  return schema !== undefined && "entries" in schema && name in (schema.entries as object);
}
