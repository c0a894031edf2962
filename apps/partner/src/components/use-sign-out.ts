import { useMutation } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { toastFailure } from "../../components/toast.tsx";
import { leaveForSignIn } from "./queries.ts";

export function useSignOut(): () => void {
  const signOut = useMutation({
    mutationFn: () => fetchData("/api/sign-out", { method: "POST" }),
    onSuccess: () => leaveForSignIn(),
    onError: toastFailure,
  });
  return () => signOut.mutate();
}
