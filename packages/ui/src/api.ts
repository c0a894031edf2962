import type { Failure, Success } from "@hamper/domain/answer";
import { ApiError, type ApiRequest as Sent } from "@hamper/domain/routes/client";
import { withQuery } from "@hamper/domain/routes/url-of";

export { ApiError, withQuery };
export type Query = Parameters<typeof withQuery>[1];

export type ApiRequest = RequestInit & { query?: Query; json?: unknown };

const timeoutMs = 20_000;

export type FetchOptions = Pick<RequestInit, "signal" | "keepalive" | "credentials">;

/** The typed client's transport in a browser. */
export function sendByFetch({ url, ...request }: Sent, options: FetchOptions): Promise<unknown> {
  return fetch(url, { signal: AbortSignal.timeout(timeoutMs), ...request, ...options })
    .then((response) => response.json())
    .catch(() => {
      throw new ApiError("unreachable");
    });
}

/** Calls the API and returns its whole answer, or throws an `ApiError`. */
export async function callApi<Answer extends Success<unknown>>(
  path: string,
  { query, json, ...init }: ApiRequest = {},
): Promise<Answer> {
  const answer: Answer | Failure = await fetch(withQuery(path, query), {
    signal: AbortSignal.timeout(timeoutMs),
    ...init,
    ...(json !== undefined && {
      body: JSON.stringify(json),
      headers: { "content-type": "application/json", ...init.headers },
    }),
  })
    .then((response) => response.json())
    .catch(() => {
      throw new ApiError("unreachable");
    });
  if (!answer.success) throw new ApiError(answer.code ?? "unreachable", answer.error, answer.field);
  return answer;
}

/** The server's own words for a failure, or `fallback` when it gave none. */
export function errorText(error: unknown, fallback: string): string {
  return (error instanceof ApiError && error.message) || fallback;
}
