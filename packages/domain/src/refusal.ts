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
  | "field_clash"
  | "price_changed"
  | "terms_changed"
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

/** A field that two people changed, to different values. Null is a value that was removed. */
export type FieldClash = { field: string; mine: unknown; theirs: unknown };

export class ClashRefusal extends Refusal {
  constructor(
    message: string,
    readonly clashes: FieldClash[],
  ) {
    super("field_clash", message);
  }
}
