import { Account, accountHeader } from "@hamper/domain/people/account";
import { may, type Permission } from "@hamper/domain/people/roles";
import { withQuery } from "@hamper/domain/routes/url-of";
import { queryOptions, useQueryClient, useSuspenseQuery } from "@tanstack/react-query";
import { useRouter } from "@tanstack/react-router";
import * as v from "valibot";
import { accountHeaders, api, isRefusal } from "../api.ts";

const storageKey = "partnerAccount";

export const accountQuery = queryOptions({ queryKey: ["account"], queryFn: fetchAccount, staleTime: 60_000 });

export function useAccount(): Account {
  return useSuspenseQuery(accountQuery).data;
}

export function useMay(): (permission: Permission) => boolean {
  const { role } = useAccount();
  return (permission) => may(role, permission);
}

/** Takes someone who has just signed in into the dashboard. */
export function useEnter(): (account: Account, path?: string) => void {
  const queryClient = useQueryClient();
  const { history } = useRouter();
  return (account, path = "/partner") => {
    queryClient.removeQueries();
    queryClient.setQueryData(accountQuery.queryKey, remember(account));
    history.replace(account.role === "technician" ? "/partner/stops" : path);
  };
}

/** Loads a fresh page, so that nothing of the last person's stays in memory. */
export function leaveForSignIn(next?: string): void {
  localStorage.removeItem(storageKey);
  location.assign(withQuery("/partner/sign-in", { next }));
}

export function reloadAsSignedIn(): void {
  localStorage.removeItem(storageKey);
  location.assign("/partner");
}

/** Calls `hear` when another window signs in, until the returned function is called. */
export function onSignInElsewhere(hear: () => void): () => void {
  const listener = ({ key, newValue }: StorageEvent): unknown => key === storageKey && newValue && hear();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** During an outage the last account seen here still opens the dashboard, which then shows its offline data. */
async function fetchAccount(): Promise<Account> {
  try {
    return remember(await api("GET /api/account"));
  } catch (error) {
    if (isRefusal(error, "unauthenticated")) localStorage.removeItem(storageKey);
    const last = rememberedAccount();
    // A window that shows an account keeps it: the last one seen may be another window's.
    if (!last || accountHeaders()[accountHeader]) throw error;
    return last;
  }
}

/** The last account seen in this browser. */
export function rememberedAccount(): Account | undefined {
  const last = v.safeParse(v.pipe(v.string(), v.parseJson(), Account), localStorage.getItem(storageKey));
  return last.success ? last.output : undefined;
}

function remember(account: Account): Account {
  localStorage.setItem(storageKey, JSON.stringify(account));
  return account;
}
