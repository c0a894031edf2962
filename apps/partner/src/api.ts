import type { Success } from "@hamper/domain/answer";
import { ApiError, type ApiRequest, callApi } from "@hamper/ui/api";

/** Calls the API and returns the answer's `data`. */
export async function fetchData<Data>(path: string, request?: ApiRequest): Promise<Data> {
  const answer = await callApi<Success<Data>>(path, request);
  return answer.data;
}

export function isRefusal(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
