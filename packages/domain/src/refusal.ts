export type RefusalCode =
  | "invalid"
  | "malformed"
  | "too_soon"
  | "code_wrong"
  | "code_expired"
  | "unauthenticated"
  | "verification_required"
  | "forbidden"
  | "not_found"
  | "link_expired"
  | "slot_closed"
  | "slot_full"
  | "status_conflict"
  | "stale_version"
  | "price_changed"
  | "conflict"
  | "answer_lost"
  | "other_account"
  | "too_large"
  | "unsupported_media_type"
  | "idempotency_mismatch"
  | "rate_limited"
  | "unavailable"
  | "internal";

/** An expected "no": a stable code for programs, a message for people, and the field at fault. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}
