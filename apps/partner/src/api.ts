import { accountHeader } from "@hamper/domain/people/account";
import { ApiError, createKeyedClient } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { errorText, type FetchOptions, sendByFetch } from "@hamper/ui/api";

let shownAccountId = (): string | undefined => undefined;

/** Each request names the account that this window shows, so that it is never carried out as another. */
export function nameAccountBy(read: typeof shownAccountId): void {
  shownAccountId = read;
}

export function accountHeaders(): Record<string, string> {
  const id = shownAccountId();
  return id ? { [accountHeader]: id } : {};
}

export const api = createKeyedClient<FetchOptions>((request, options) =>
  sendByFetch({ ...request, headers: { ...request.headers, ...accountHeaders() } }, options),
);

export function isRefusal(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The server's own words, or that it could not be reached. */
export function describeFailure(error: unknown): string {
  return errorText(error, m.kit_unreachable());
}
