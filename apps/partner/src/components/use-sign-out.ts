import { useMutation } from "@tanstack/react-query";
import { leaveForSignIn } from "../account/queries.ts";
import { fetchData } from "../api.ts";
import { toastFailure } from "./toast.tsx";

export function useSignOut(): () => void {
  const signOut = useMutation({
    mutationFn: () => fetchData("/api/sign-out", { method: "POST" }),
    onSuccess: () => leaveForSignIn(),
    onError: toastFailure,
  });
  return () => signOut.mutate();
}
