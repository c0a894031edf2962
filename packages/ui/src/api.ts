import type { Failure, Success } from "@hamper/domain/answer";
import type { RefusalCode } from "@hamper/domain/refusal";

/** A request that failed. Its `code` is "unreachable", with no message, when Hamper itself did not answer. */
export class ApiError extends Error {
  constructor(
    readonly code: RefusalCode | "unreachable",
    message = "",
    readonly field?: string,
  ) {
    super(message);
  }
}

export type Query = Record<string, string | number | boolean | null | undefined>;
export type ApiRequest = RequestInit & { query?: Query; json?: unknown };

const timeoutMs = 20_000;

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

/** Blank values are left out. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === null || value === "" ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
