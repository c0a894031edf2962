import type { Failure } from "@hamper/domain/answer";
import { ClashRefusal, Refusal, type RefusalCode } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { isOutage } from "../database/failures.ts";
import { RateLimited } from "../rate-limits/count-against-limit.ts";
import { requestIdHeader } from "./logging.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** What it was refused with. */
    failure?: Failure;
  }
}

export const httpStatuses: Record<RefusalCode, number> = {
  invalid: 400,
  malformed: 400,
  too_soon: 400,
  code_wrong: 400,
  code_expired: 400,
  unauthenticated: 401,
  verification_required: 401,
  forbidden: 403,
  not_found: 404,
  link_expired: 404,
  slot_closed: 409,
  slot_full: 409,
  status_conflict: 409,
  stale_version: 409,
  field_clash: 409,
  price_changed: 409,
  terms_changed: 409,
  conflict: 409,
  answer_lost: 409,
  other_account: 409,
  too_large: 413,
  unsupported_media_type: 415,
  idempotency_mismatch: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

export const refusalCodes = Object.keys(httpStatuses);

/** The one place where anything thrown becomes an HTTP answer. */
export function answerFailure(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, field } =
    error instanceof Refusal ? error : refusalFor(error as FastifyError, request);
  if (httpStatuses[code] >= 500) request.log.error({ err: error }, "A request failed");
  if (error instanceof RateLimited) reply.header("retry-after", error.retryAfterSeconds);
  const failure: Failure = { success: false, error: message, code, field };
  if (error instanceof ClashRefusal) failure.clashes = error.clashes;
  request.failure = failure;
  // An address that cannot be read is refused before any hook has run.
  reply.header(requestIdHeader, request.id);
  reply.removeHeader("content-disposition").type("application/json").code(httpStatuses[code]).send(failure);
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  const { statusCode = 500, code = "" } = error;
  if (statusCode === 413) {
    return new Refusal("too_large", m.request_too_large({ kB: request.routeOptions.bodyLimit / 1024 }));
  }
  if (statusCode === 415) return new Refusal("unsupported_media_type", m.request_wrong_type());
  if (code.includes("JSON_BODY")) return new Refusal("malformed", m.request_not_json());
  if (statusCode < 500) return new Refusal("malformed", m.request_unreadable());
  if (isOutage(error)) return new Refusal("unavailable", m.database_unavailable());
  return new Refusal("internal", m.request_failed());
}
