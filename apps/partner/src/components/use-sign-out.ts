import { useMutation } from "@tanstack/react-query";
import { dropAllDrafts } from "../account/drafts.ts";
import { leaveForSignIn } from "../account/queries.ts";
import { api } from "../api.ts";
import { toastFailure } from "./toast.tsx";

export function useSignOut(): () => void {
  const signOut = useMutation({
    mutationFn: () => api("POST /api/sign-out"),
    onSuccess: () => {
      dropAllDrafts();
      leaveForSignIn();
    },
    onError: toastFailure,
  });
  return () => signOut.mutate();
}
