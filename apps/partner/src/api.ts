import type { Success } from "@hamper/domain/answer";
import { createClient } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { ApiError, type ApiRequest, callApi, errorText, sendByFetch } from "@hamper/ui/api";

export const api = createClient(sendByFetch);

/** Calls the API and returns the answer's `data`. */
export async function fetchData<Data>(path: string, request?: ApiRequest): Promise<Data> {
  const answer = await callApi<Success<Data>>(path, request);
  return answer.data;
}

export function isRefusal(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The server's own words, or that it could not be reached. */
export function describeFailure(error: unknown): string {
  return errorText(error, m.kit_unreachable());
}
