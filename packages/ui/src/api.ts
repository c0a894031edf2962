import { ApiError, type ApiRequest } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";

const timeoutMs = 20_000;

export type FetchOptions = Pick<RequestInit, "signal" | "keepalive" | "credentials">;

/** The typed client's transport in a browser. */
export function sendByFetch({ url, ...request }: ApiRequest, options: FetchOptions): Promise<unknown> {
  return fetch(url, { signal: AbortSignal.timeout(timeoutMs), ...request, ...options })
    .then((response) => response.json())
    .catch(() => {
      throw new ApiError("unreachable");
    });
}

/** The server's own words for a failure, or `fallback` when it gave none. */
export function errorText(error: unknown, fallback: string): string {
  if (!(error instanceof ApiError)) return fallback;
  // The server says this one to programmers. On a screen it is an edit that followed a lost answer.
  return error.code === "idempotency_mismatch" ? m.first_try_saved() : error.message || fallback;
}

/** An earlier try under this key was saved, or may have been. The screen is stale, and another try needs a new key. */
export function isKeyUsed(error: unknown): boolean {
  return error instanceof ApiError && ["idempotency_mismatch", "answer_lost"].includes(error.code);
}
