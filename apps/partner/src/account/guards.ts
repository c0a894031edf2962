import type { Account } from "@hamper/domain/people/account";
import { may, type Permission } from "@hamper/domain/people/roles";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import type { QueryClient } from "@tanstack/react-query";
import { type ParsedLocation, redirect } from "@tanstack/react-router";
import { isRefusal } from "../api.ts";
import { accountQuery } from "./queries.ts";

type Visit = { context: { queryClient: QueryClient }; location: ParsedLocation };

/** A route's `beforeLoad`: sends a stranger to sign in, and back here afterwards. */
export async function requireAccount({ context, location }: Visit): Promise<{ account: Account }> {
  try {
    return { account: await context.queryClient.ensureQueryData(accountQuery) };
  } catch (error) {
    if (!isRefusal(error, "unauthenticated")) throw error;
    const next = location.pathname === "/" ? undefined : location.publicHref;
    throw redirect({ to: "/sign-in", search: { next }, replace: true });
  }
}

/** A route's `beforeLoad`, beneath `requireAccount`. It only spares a wasted trip: the server decides. */
export function requirePermission(
  permission: Permission,
): (visit: { context: { account: Account } }) => void {
  return ({ context }) => {
    if (!may(context.account.role, permission)) throw new ApiError("forbidden", m.shell_forbidden());
  };
}
