import { isKeyUsed } from "@hamper/ui/api";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { accountQuery, leaveForSignIn } from "./account/queries.ts";
import { isRefusal, nameAccountBy } from "./api.ts";

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }): void {
      noticeEndedSignIn(error);
      if (isRefusal(error, "other_account") && queryKey[0] !== accountQuery.queryKey[0]) checkAccount();
    },
  }),
  mutationCache: new MutationCache({
    onMutate: ignoreSecondClick,
    onError(error): void {
      noticeEndedSignIn(error);
      if (isRefusal(error, "other_account")) checkAccount();
      if (isKeyUsed(error)) void queryClient.invalidateQueries();
    },
  }),
  defaultOptions: {
    // With no signal a request fails at once and the screen says so, instead of waiting in silence.
    queries: { networkMode: "always", retry: false, refetchOnReconnect: true },
    mutations: { networkMode: "always" },
  },
});

nameAccountBy(() => queryClient.getQueryData(accountQuery.queryKey)?.id);

/** If it is refused, the window says that it is showing another account than the one that is signed in. */
export function checkAccount(): void {
  if (queryClient.getQueryData(accountQuery.queryKey))
    queryClient.prefetchQuery({ ...accountQuery, staleTime: 0 });
}

function noticeEndedSignIn(error: Error): void {
  const wasSignedIn = queryClient.getQueryData(accountQuery.queryKey) !== undefined;
  if (wasSignedIn && isRefusal(error, "unauthenticated")) leaveForSignIn(location.pathname + location.search);
}
