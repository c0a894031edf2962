import { ApiError, createClient } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { errorText, sendByFetch } from "@hamper/ui/api";

export const api = createClient(sendByFetch);

export function isRefusal(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The server's own words, or that it could not be reached. */
export function describeFailure(error: unknown): string {
  return errorText(error, m.kit_unreachable());
}
