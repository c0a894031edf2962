import { isKeyUsed } from "@hamper/ui/api";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { accountQuery, leaveForSignIn } from "./account/queries.ts";
import { isRefusal } from "./api.ts";

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndedSignIn }),
  mutationCache: new MutationCache({
    onMutate: ignoreSecondClick,
    onError(error): void {
      noticeEndedSignIn(error);
      if (isKeyUsed(error)) void queryClient.invalidateQueries();
    },
  }),
  defaultOptions: {
    // With no signal a request fails at once and the screen says so, instead of waiting in silence.
    queries: { networkMode: "always", retry: false, refetchOnReconnect: true },
    mutations: { networkMode: "always" },
  },
});

function noticeEndedSignIn(error: Error): void {
  const wasSignedIn = queryClient.getQueryData(accountQuery.queryKey) !== undefined;
  if (wasSignedIn && isRefusal(error, "unauthenticated")) leaveForSignIn(location.pathname + location.search);
}
