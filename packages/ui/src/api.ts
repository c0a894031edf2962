import { ApiError, type ApiRequest } from "@hamper/domain/routes/client";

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
  return (error instanceof ApiError && error.message) || fallback;
}
